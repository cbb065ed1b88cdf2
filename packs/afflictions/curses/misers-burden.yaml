name: The Miser's Burden
type: curse
icon: locked-chest
system:
  description: <p>He starved on a mattress full of crowns, and he has not let go of them yet.</p>
  signs: A stoop, as if under a sack, and a chink of coin at every step, even naked.
  consequence: The load gives −30 to movement, and its noise gives −2 to Stealth.
  ending: It ends when the sufferer gives away every penny they own in one day. Remove Curse may also lift it.
  delay: { duration: 1d6, unit: hours }
  modifiers:
    - { target: movement, value: -30 }
    - { target: skill.stealth, value: -2 }
