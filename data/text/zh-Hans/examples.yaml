examples:
  game:
    name: 行动卡
    table: |
      名称 | 类型 | 费用 | 图片 | 效果 | 数量
      灯塔 | 地点 | 3 | lighthouse | **每回合**获得{coins}。 | 2
      顺风 | 事件 | 1 | wind | 你的{sailboat}多走两格。 | 3
      风暴 | 事件 | 2 | cloud-lightning | 其他玩家各弃一张牌。 | 2
      船猫 | 船员 | 1 | cat | 不受下一张*风暴*影响。 | 2
  quiz:
    name: 问答
    table: |
      问题 | 答案 | 主题
      蜘蛛有几条腿？ | 八条 | 自然
      哪颗行星最大？ | 木星 | 太空
      蝌蚪长大后变成什么？ | 青蛙 | 自然
  flash:
    name: 单词卡
    table: |
      单词 | 图片 | 翻译
      cat | cat | 猫
      house | house | 房子
      sun | sun | 太阳
