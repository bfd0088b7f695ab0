title: لعبتي
parts:
  cards: البطاقات
card:
  page: "{number} من {pages}"
assembly:
  cards: "قصّ البطاقات عند العلامات، ثم افرزها بحسب ظهورها."
summary:
  template:
    zero: "{part}: {count} بطاقة، بالقالب {template}. لاختيار قالب آخر استخدم --template"
    one: "{part}: بطاقة واحدة، بالقالب {template}. لاختيار قالب آخر استخدم --template"
    two: "{part}: بطاقتان، بالقالب {template}. لاختيار قالب آخر استخدم --template"
    few: "{part}: {count} بطاقات، بالقالب {template}. لاختيار قالب آخر استخدم --template"
    many: "{part}: {count} بطاقة، بالقالب {template}. لاختيار قالب آخر استخدم --template"
    other: "{part}: {count} بطاقة، بالقالب {template}. لاختيار قالب آخر استخدم --template"
  slots: "الحقول: {slots}. لتغيير حقل استخدم --field SLOT=COLUMN"
  left_out: "أعمدة لم تُستخدم: {columns}. لطباعة أحدها خصّص له حقلًا بالخيار --field"
