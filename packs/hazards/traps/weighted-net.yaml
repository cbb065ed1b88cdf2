name: Weighted Net
type: hazard
icon: fishing-net
system:
  description: <p>A herring net with lead in its hem and bells in its mesh, hung among the rafters. [[/skill search]] finds the cord. A friend with a knife has someone out in one round.</p>
  text: A net drops over you, and every bell on it begins to ring.
  save: paralysis
  targets: 4
  effects:
    - { kind: condition, status: held, duration: 1d4, unit: rounds, onSave: negates }
