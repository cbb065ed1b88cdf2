name: Inky Tears
type: corruption
icon: tear-tracks
system:
  description: <p>You weep good black ink. Dried on your cheeks, it very nearly spells something.</p>
  consequence: Strange scripts look familiar, for +1 to Languages. The stains are −1 to reactions.
  ending: The well does not run dry.
  modifiers:
    - { target: skill.languages, value: 1 }
    - { target: reaction, value: -1 }
