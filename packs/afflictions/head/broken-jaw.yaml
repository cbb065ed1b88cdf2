name: Broken Jaw
type: injury
icon: jawbone
system:
  description: <p>The jaw breaks at the hinge and must be tied shut with a rag, like a corpse's. It is broth
    from now on.</p>
  consequence: "You are stunned for 1d4 rounds. Speech is a groan: −4 to casting, −2 to Languages and −1 to reactions."
  ending: The rag comes off at full HP, or after Cure Serious Wounds.
  region: head
  severity: 7
  healing: mends
  modifiers:
    - { target: casting, value: -4 }
    - { target: skill.languages, value: -2 }
    - { target: reaction, value: -1 }
  onset:
    - { kind: condition, status: stunned, duration: 1d4, unit: rounds }
