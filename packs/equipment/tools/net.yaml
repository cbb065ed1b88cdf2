name: Net
type: gear
icon: fishing-net
system:
  description: <p>Tarred mesh, weighted at the hem. It brings up what the river has been keeping.</p><p>Thrown, it gives a foe of up to 4 Hit Dice −2 to hit and −2 AC for 1d4 rounds, unless it saves against Paralysis.</p>
  price: 36
  load: item
  save: paralysis
  targets: 1
  effects:
    - {
        kind: condition,
        status: hindered,
        label: Netted,
        modifiers: [{ target: attack, value: -2 }, { target: ac, value: -2 }],
        duration: 1d4,
        unit: rounds,
        onSave: negates,
        upToHitDice: "4",
      }
