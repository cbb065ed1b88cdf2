name: Lost Ear
type: injury
icon: human-ear
system:
  description: <p>The ear is shorn off close. Strangers will suppose that the hangman had it for sedition.</p>
  consequence: "You are deafened for 1d6 rounds. You hear danger late and look like a felon: −1 to initiative
    and −1 to reactions."
  ending: Cure Serious Wounds restores it within a week. After that it takes Heal.
  region: head
  severity: 9
  healing: sense
  part: ear
  modifiers:
    - { target: initiative, value: -1 }
    - { target: reaction, value: -1 }
  onset:
    - { kind: condition, status: deafened, duration: 1d6, unit: rounds }
