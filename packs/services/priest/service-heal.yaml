name: Heal
type: service
icon: glowing-hands
system:
  description: <p>Only the highest cleric in the land can make a ruined body whole. Expect a long road and a full waiting room.</p>
  provider: priest
  level: 6
  spell: heal
  price: 24000
