name: Elf-Locked
type: curse
icon: fairy
system:
  description: <p>The price of sleeping in a green ring, or of cutting the lone thorn. The Good Neighbours never forget an address.</p>
  signs: The hair is plaited each night into knots that no comb will pass, and familiar lanes lead somewhere else.
  consequence: Being led astray gives −2 to Bushcraft and −30 to movement.
  ending: It ends when cream has been left at the place on three nights running. Remove Curse may also lift it.
  delay: { duration: "1", unit: days }
  modifiers:
    - { target: skill.bushcraft, value: -2 }
    - { target: movement, value: -30 }
