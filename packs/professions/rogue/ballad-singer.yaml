name: Ballad Singer
type: profession
icon: musical-notes
system:
  description: <p>You sold the murderer's last words at the gallows, often before he had said them.</p>
  walk: rogue
  modifiers:
    - { target: skill.languages, value: 1 }
  knacks:
    - { name: Singing, chance: 3 }
    - { name: Gathering Gossip, chance: 4 }
  trappings:
    - { key: fiddle, quantity: 1 }
    - { key: pamphlets, quantity: 1 }
