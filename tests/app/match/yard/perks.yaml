version: 1
perks:
  root: {name: Root, branch: Tree, modifiers: [{increased: 1}]}
  twig: {name: Twig, branch: Tree, requires: [root], modifiers: [{stat: cost, increased: -0.5}]}
  leaf: {name: Leaf, branch: Tree, requires: [root], lives: 2}
