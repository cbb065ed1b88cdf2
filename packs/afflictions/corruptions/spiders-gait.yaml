name: Spider's Gait
type: corruption
icon: long-legged-spider
system:
  description: <p>Your limbs draw out to twice their length, and four more, small and wet, unfold from your ribs.</p>
  consequence: You are prone for 2d4 rounds. Walls are as floors, at +4 to Climb, but you are −3 STR, −4 CHA
    and −2 to reactions.
  ending: Each spring you moult, and it is worse.
  modifiers:
    - { target: skill.climb, value: 4 }
    - { target: score.str, value: -3 }
    - { target: score.cha, value: -4 }
    - { target: reaction, value: -2 }
  onset:
    - { kind: condition, status: prone, duration: 2d4, unit: rounds }
