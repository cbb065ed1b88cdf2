name: Cave-in
type: hazard
icon: falling-rocks
system:
  description: <p>Bowed props and a trickle of dust give warning, and [[/skill architecture]] tells how much. A shot or a blow on a prop brings it down. Whoever fails is pinned until they are dug out.</p>
  text: The props groan, and snap one after another.
  save: breath
  effects:
    - { kind: damage, formula: 3d6, tags: [blunt], onSave: half }
    - { kind: condition, status: held, duration: 1d4, unit: turns, onSave: negates }
