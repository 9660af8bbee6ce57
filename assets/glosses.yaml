# x
tea: 茶
