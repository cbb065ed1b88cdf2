name: Lost Eye
type: injury
icon: eyepatch
system:
  description: <p>A white flash, something warm on your cheek, and half the world goes out.</p>
  consequence: You are stunned for 1d4 rounds. You misjudge distance, at −2 to hit with missiles. The bare
    socket is −1 to reactions; a patch hides it, but does nothing for your aim.
  ending: Within a week, Cure Serious Wounds restores the eye. Later, only Heal will.
  region: head
  severity: 11
  healing: sense
  part: eye
  modifiers:
    - { target: attack.missile, value: -2 }
    - { target: reaction, value: -1 }
  easedBy: patch
  eased:
    - { target: attack.missile, value: -2 }
  onset:
    - { kind: condition, status: stunned, duration: 1d4, unit: rounds }
