name: The Fading Face
type: curse
icon: invisible-face
system:
  description: <p>A face that is not used is soon given up.</p>
  signs: Old friends need to be reminded, and the eyes are filming over.
  consequence: Dim sight gives −2 to Search and −2 to hit with missiles.
  ending: It ends when someone draws the sufferer's true likeness from memory. Remove Curse may also lift it.
  delay: { duration: 1d4, unit: days }
  modifiers:
    - { target: skill.search, value: -2 }
    - { target: attack.missile, value: -2 }
