name: The Rules of Grizzled
pages:
  - { name: How to Play, file: how-to-play.md }
  - { name: Characters, file: characters.md }
  - { name: Saves and Skills, file: saves-and-skills.md }
  - { name: "Time, Load and Light", file: exploring.md }
  - { name: Hirelings and Beasts, file: hirelings.md }
  - { name: Expeditions, file: expeditions.md }
  - { name: Fighting, file: fighting.md }
  - { name: Missiles and Guns, file: missiles.md }
  - { name: Conditions, file: conditions.md }
  - { name: Magic, file: magic.md }
  - { name: Spells, file: spells.md }
  - { name: Dying, file: dying.md }
  - { name: Healing, file: healing.md }
  - { name: "Poison, Disease and Curses", file: afflictions.md }
  - { name: Hazards, file: hazards.md }
  - { name: Money and Services, file: money.md }
  - { name: Treasure, file: treasure.md }
  - { name: Monsters and Experience, file: monsters.md }
