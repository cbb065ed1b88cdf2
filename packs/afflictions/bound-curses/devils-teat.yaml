name: The Devil's Teat
type: curse
icon: evil-eyes
system:
  description: <p>Whoever looks for the mark long enough will grow one.</p>
  signs: A numb grey wen rises on the neck, just above any collar.
  consequence: Suspicion gives −3 to reactions, and fire deals double damage.
  ending: It ends when the sufferer gets an accused witch acquitted. Remove Curse may also lift it.
  delay: { duration: 1d3, unit: days }
  modifiers:
    - { target: reaction, value: -3 }
    - { target: double.fire, value: 1 }
