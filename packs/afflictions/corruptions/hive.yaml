name: The Hive
type: corruption
icon: beehive
system:
  description: <p>Black wasps build in your chest, and come and go by the nostrils.</p>
  consequence: Their digging deals 1d4 damage. You are −3 CON, and the drone is −1 to casting and −2 to Stealth.
  ending: The colony will outlive you.
  modifiers:
    - { target: score.con, value: -3 }
    - { target: casting, value: -1 }
    - { target: skill.stealth, value: -2 }
  onset:
    - { kind: damage, formula: 1d4 }
