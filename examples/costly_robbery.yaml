# The simplest variant: new values for parameters. To try them without a file, use `--set rob_cost=3`.
extends: karesansui
name: Costly robbery
name_ja: 高くつく強奪
text: Robbing costs 3, and a player can hold 8 virtue.
text_ja: 強奪に徳が3必要になり、徳の上限は8になります。

parameters:
  rob_cost: 3
  # The rule for setting a stone in any column names this parameter, so it now takes 8 too.
  virtue_cap: 8
