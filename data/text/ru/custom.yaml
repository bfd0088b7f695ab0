title: Моя игра
parts:
  cards: Карты
card:
  page: "{number} из {pages}"
assembly:
  cards: "Вырежьте карты по меткам и разложите их по рубашкам."
summary:
  template:
    one: "{part}: {count} карта, шаблон {template}. Другой можно выбрать через --template."
    few: "{part}: {count} карты, шаблон {template}. Другой можно выбрать через --template."
    many: "{part}: {count} карт, шаблон {template}. Другой можно выбрать через --template."
    other: "{part}: {count} карты, шаблон {template}. Другой можно выбрать через --template."
  slots: "Поля: {slots}. Изменить поле можно через --field ПОЛЕ=СТОЛБЕЦ."
  left_out: "Не использовано: {columns}. Чтобы напечатать столбец, назначьте ему поле через --field."
