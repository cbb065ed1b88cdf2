/** Stat blocks in each game's form, with `name | style | HD formula hp | AC move morale | attacks`. */
export const BLOCKS = [
  [
    "Armor 14, Move 120', 3 Hit Dice, 13hp, bite 1d6, Morale 8",
    "- | lotfp | 3 3d8 13 | 14 120 8 | 1 bite 1d6",
  ],
  [
    "Three men wait in the barn. Deserter: Armour 12 (unarmoured), Move 120’, Level 0, 4hp, rapier 1d8 or pistol 1d8, Morale 7.",
    "Deserter | lotfp | 0.5 1d4 4 | 12 120 7 | 1 rapier 1d8, 1 pistol 1d8",
  ],
  [
    "Captain Voss: Armor 16, Move 90′, 3rd Level Fighter, 19hp, two-handed sword 1d10+1, Morale 10.",
    "Captain Voss | lotfp | 3 3d8 19 | 16 90 10 | 1 two-handed sword 1d10+1",
  ],
  [
    "Mire Cat\nArmour as leather, Hit Dice 4, Movement 150', 2 claw attacks doing 1d4 damage each, 1 bite attack for 1d8, Morale 9.",
    "Mire Cat | lotfp | 4 4d8 - | 14 150 9 | 2 claw 1d4, 1 bite 1d8",
  ],
  [
    "Tomb Warden: Armour: as chain + shield, Move: as unencumbered man, 2 HD, 9 Hit Points, Attack +2, halberd d10 damage, Morale 12.",
    "Tomb Warden | lotfp | 2 2d8 9 | 17 120 12 | 1 halberd 1d10",
  ],
  ["Eel Swarm. AC 12, HD 2, Morale 8, bite 1 damage", "Eel Swarm | lotfp | 2 2d8 - | 12 - 8 | 1 bite 1"],
  [
    "Ditch Rat (2d6): AC 7; HD ½; hp 2 each; #AT 1 bite; D 1; MV 120’ (40’); Save NM; ML 5; AL N",
    "Ditch Rat | bx | 0.5 1d4 2 | 14 120 5 | 1 bite 1",
  ],
  [
    "Belfry Ape\nArmor Class: 6\tNo. Appearing: 1–6 (2–8)\nHit Dice: 4+1**\tSave As: Fighter: 2\nMove: 120' (40')\tMorale: 7\nAttacks: 2 claws/1 bite\tTreasure Type: Nil\nDamage: 1-4/1-4/2-8\tAlignment: Neutral\nThe ape attacks at night and can move 30' up a wall.",
    "Belfry Ape | bx | 4 4d8+1 - | 15 120 7 | 1 claws 1d4, 1 claws 1d4, 1 bite 2d4",
  ],
  [
    "CHARNEL WORM\nFREQUENCY: Rare\nARMOR CLASS: −2\nMOVE: 9”/18”\nHIT DICE: 8 + 2\n% IN LAIR: 40%\nNO. OF ATTACKS: 3\nDAMAGE/ATTACK: 2-7/2-7/3-12\nSPECIAL ATTACKS: Poison\nSIZE: L (20' long)",
    "CHARNEL WORM | adnd | 8 8d8+2 - | 23 90 - | 1 Attack 1d6+1, 1 Attack 1d6+1, 1 Attack 3d4",
  ],
  [
    "Toll Ogre (2): AC 5 (10); MV 9; HD 4+1; hp 22, 19; THAC0 17; #AT 1; Dmg 2-8 (2d4); SZ L; ML steady (11-12); AL CE; XP 270.",
    "Toll Ogre | adnd2e | 4 4d8+1 22 | 16 90 7 | 1 Attack 2d4",
  ],
  [
    'Witchfinder (AC 10; MV 12"; F3; hp 17; #AT 3/2; D 1-8+1; AL LE)',
    "Witchfinder | adnd | 3 3d8 17 | 11 120 - | 1 Attack 1d8+1",
  ],
  [
    "## Lych Owl\n*A pale bird that nests in gates.*\n\n- **Armor Class** 7 \\[12\\]\n- **Hit Dice** 2** (9hp)\n- **Attacks** [2 × talon (1d3), 1 × beak (1d4 + paralysis)] or 1 × shriek\n- **THAC0** 18 [+1]\n- **Movement** 30’ (10’)\n- **Morale** 8",
    "Lych Owl | ose | 2 2d8 9 | 14 30 8 | 2 talon 1d3, 1 beak 1d4, 1 shriek -",
  ],
  [
    "Slag Toad\n| AC | HD | Attacks | Damage | Move | Morale |\n|---|---|---|---|---|---|\n| 5 | 3* | 1 bite | 2d4 | 60' | 7 |",
    "Slag Toad | bx | 3 3d8 - | 16 60 7 | 1 bite 2d4",
  ],
  [
    "Hollow Knight: HD 5+2; AC 2 [17]; Atk sword (1d8 + 1), 2 kicks (1d3); Move 9; Save 12; CL/XP 7/600; Special: attacks twice when hurt.",
    "Hollow Knight | swordsWizardry | 5 5d8+2 - | 19 90 - | 1 sword 1d8+1, 2 kicks 1d3",
  ],
  [
    "Fen Lion\nArmor Class: 14 (12)\nHit Dice: 9 (+8)\nNo. of Attacks: 2 claws, 1 bite\nDamage: 1d10 bite, 1d6 claw\nMovement: 50' Swim 20'\nSave As: Fighter: 9\nMorale: 9",
    "Fen Lion | basicFantasy | 9 9d8 - | 15 150 9 | 1 bite 1d10, 2 claws 1d6",
  ],
  [
    "Animated Armor: AC 2, HD 1-1, #AT 2, D 1-6, MV 60' (20'), Save F3, ML 12",
    "Animated Armor | bx | 1 max(1, 1d8-1) - | 19 60 12 | 2 Attack 1d6",
  ],
  [
    "Marsh Leech\nNo. Enc.: 0 (1d4)\nMovement: 90' (30')\nArmor Class: 7\nHit Dice: 1 hit point\nAttacks: 3 (2 claws, 1 bite)\nDamage: 1d3/1d6, poison\nMorale: 10\nHoard Class: None",
    "Marsh Leech | labyrinthLord | 0.5 1 1 | 14 90 10 | 2 claws 1d3, 1 bite 1d6",
  ],
  [
    "cellar ghoul: ac 6, hd 2, hp 9, attacks: claw 1d3, move 90', morale 9",
    "cellar ghoul | bx | 2 2d8 9 | 15 90 9 | 1 claw 1d3",
  ],
  [
    "Crow Mob: AC 8 [11], HD 3, Att 1d4 pecks (1d2) or 1 × bite (1 hp + poison), ML 6",
    "Crow Mob | ose | 3 3d8 - | 13 - 6 | 1 pecks 1d2, 1 bite 1",
  ],
  [
    "Mould Man: AC 8, HD 2, #AT 2 claws + gaze, Dmg 1d4/1d4 + special, ML 12",
    "Mould Man | bx | 2 2d8 - | 13 - 12 | 1 claws 1d4, 1 claws 1d4, 1 gaze -",
  ],
  [
    "Treasure Golem\nHD 6; AAC 16; Atk 2 fists (1d8); Move 6; ST 11; CL 6\nIt moves slowly and attacks thieves first.",
    "Treasure Golem | swordsWizardry | 6 6d8 - | 18 60 - | 2 fists 1d8",
  ],
  [
    "Ghast: Armor 15, Move 120', 4 Hit Dice, 18hp, claw/claw/bite 1d4/1d4/1d8, Morale 10",
    "Ghast | lotfp | 4 4d8 18 | 15 120 10 | 1 claw 1d4, 1 claw 1d4, 1 bite 1d8",
  ],
  [
    "Bandit: AC 13, HD 1, Attack: sword +1 to hit, 1d8 damage, Morale 7",
    "Bandit | lotfp | 1 1d8 - | 13 - 7 | 1 sword 1d8",
  ],
  [
    "Tick: AC 7, HD 1, MV (40'), #AT 1 bite, Dmg 1d3 + 1d4 per round, pounce",
    "Tick | bx | 1 1d8 - | 14 120 - | 1 bite 1d3",
  ],
  [
    "Father Aldous, 5th Level Cleric, Armor 12, Move 120', 21hp, mace 1d8, Morale 10",
    "Father Aldous | lotfp | 5 5d8 21 | 12 120 10 | 1 mace 1d8",
  ],
  [
    "Captain Brand (Ftr5): HP 31; AC 2[17]; Atk sword (1d8+2); Move 9; Save 10; CL/XP 5/240",
    "Captain Brand | swordsWizardry | 5 5d8 31 | 19 90 - | 1 sword 1d8+2",
  ],
  [
    "Elder: Armor 12, Move 120', Magic-User 7, 18hp, dagger 1d4, Morale 8",
    "Elder | lotfp | 7 7d8 18 | 12 120 8 | 1 dagger 1d4",
  ],
  [
    "Musketeers (8): 0 level, Armor 13, 4hp, musket 1d8, Morale 8",
    "Musketeers | lotfp | 0.5 1d4 4 | 13 - 8 | 1 musket 1d8",
  ],
  ["Guard C2: AC 7, hp 4, Dmg 1d6", "Guard C2 | bx | - - 4 | 14 - - | 1 Attack 1d6"],
  [
    "Witch-Hound: Armor 15, HD 2, one bite for 1d8 plus save versus Poison or die, Morale 9",
    "Witch-Hound | lotfp | 2 2d8 - | 15 - 9 | 1 bite 1d8",
  ],
  [
    "Reaver [MV 120' (40'), AC 6, HD 1, #AT 1, DG 1d6 or weapon, SV F1, ML 8]",
    "Reaver | labyrinthLord | 1 1d8 - | 15 120 8 | 1 Attack 1d6",
  ],
  [
    "Quill Cat: AC 4, HD 6, Attacks: 3 or 1 (2 claws, bite or quills), Damage: 1d4/1d4/2d4 or see below",
    "Quill Cat | bx | 6 6d8 - | 17 - - | 1 claws 1d4, 1 claws 1d4, 1 bite 2d4, 1 quills -",
  ],
  [
    "Hag: AC 4; HD 6; #AT 3 (2 claws, bite) or 1 (club); Dmg 1d6/1d6/1d10 or 2d6; ML 10",
    "Hag | bx | 6 6d8 - | 17 - 10 | 1 claws 1d6, 1 claws 1d6, 1 bite 1d10, 1 club 2d6",
  ],
  [
    "Mill Bear: AC 5, HD 5, #AT 2 claws/1 bite, D 1-8 each, ML 9",
    "Mill Bear | bx | 5 5d8 - | 16 - 9 | 2 claws 1d8, 1 bite 1d8",
  ],
  ["Chief (AC 5, HD 2, #AT 1, D 2-8 due to Strength, ML 9)", "Chief | bx | 2 2d8 - | 16 - 9 | 1 Attack 2d4"],
  [
    "Knot of Eels: AC 5 [14], HD 5 to 12 (8hp per HD), Att 5 to 12 × bite (1d10), ML 9",
    "Knot of Eels | ose | 5 5d8 40 | 16 - 9 | 5 bite 1d10",
  ],
  ["Eel Man: HD 2 AC leather Bite 1d6 Move 12 Morale 6", "Eel Man | lotfp | 2 2d8 - | 14 120 6 | 1 Bite 1d6"],
  [
    "Shoal Man: AC 5; MV 12, Sw 24; HD 2; THAC0 19; #AT 1; Dmg 1-8; ML 12",
    "Shoal Man | adnd2e | 2 2d8 - | 16 120 7 | 1 Attack 1d8",
  ],
  [
    "Gloom: AC 13, HD 2*, #At 1 touch, Dam 1d4 + 1 point Strength loss, Mv 30', Sv F2, Ml 12",
    "Gloom | basicFantasy | 2 2d8 - | 14 90 12 | 1 touch 1d4",
  ],
  ["Damp Rot: AC can always be hit, HD 2*, Mv 0, Ml N/A", "Damp Rot | lotfp | 2 2d8 - | - 0 - | "],
  [
    "Midges 2 HD: AC 13, HD 2*, #At 1 swarm, Dam 1d3, Mv 10' Fly 20', Ml 11",
    "Midges 2 HD | basicFantasy | 2 2d8 - | 14 30 11 | 1 swarm 1d3",
  ],
  ["Thug: MV 90', AC 4, HD 2, #AT 1 (club), Dmg 1d6, ML 0", "Thug | bx | 2 2d8 - | 17 90 - | 1 club 1d6"],
];
