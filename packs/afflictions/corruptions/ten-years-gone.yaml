name: Ten Years Gone
type: corruption
icon: hourglass
system:
  description: <p>Something reaches in and takes ten years from the middle of your life, the good ones.</p>
  consequence: Grey and stiff, you are −1 STR and −1 DEX.
  ending: They have been spent, and there is no refund.
  modifiers:
    - { target: score.str, value: -1 }
    - { target: score.dex, value: -1 }
