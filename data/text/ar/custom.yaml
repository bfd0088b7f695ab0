title: لعبتي
parts:
  cards: البطاقات
  box: علبة البطاقات
  slip: ورقة التغييرات
box:
  homemade: صُنعت ببرنامج cardgen.
own_rules:
  pieces: مكوّنات اللعبة
  icons: دليل الرموز
card:
  page: "{number} من {pages}"
assembly:
  cards: "قصّ البطاقات عند العلامات، ثم افرزها بحسب ظهورها."
  board: "إن كان اللوح على عدة أوراق فاجمعها كما يبيّن تذييلها، واترك الغراء يجف. ثم اطوِه بين الشرطات القصيرة على حوافه."
  rules: "اطوِ القواعد لتدخل في العلبة."
  tuck: "قصّ العلبة، وحزّز من شرطة إلى شرطة. ألصق اللسان الطويل داخل الجانب المقابل، واطوِ الأذنين السفليتين، ثم ألصق طيّة القاع الخالية فوق الطيّة المعلَّمة. أما الغطاء فيُدخَل بلا لصق."
  box: "إن كان الغطاء والقاعدة على عدة أوراق فاجمعها أيضًا. قصّ كلًّا منهما، وحزّز من شرطة إلى شرطة، واطوِ الجوانب، وألصق الألسنة من الداخل."
  slip: أخرِج من اللعبة ما تذكره ورقة التغييرات، ثم أضِف القطع الجديدة.
  shapes: قصّ كل دائرة وكل سداسي بالمقص. للحصول على قطع سميكة، ألصق الورقة على كرتون أولًا.
summary:
  cards:
    zero: "{part}: {count} بطاقة، بالقالب {template}."
    one: "{part}: بطاقة واحدة، بالقالب {template}."
    two: "{part}: بطاقتان، بالقالب {template}."
    few: "{part}: {count} بطاقات، بالقالب {template}."
    many: "{part}: {count} بطاقة، بالقالب {template}."
    other: "{part}: {count} بطاقة، بالقالب {template}."
  tokens:
    zero: "{part}: {count} قطعة، بالقالب {template}."
    one: "{part}: قطعة واحدة، بالقالب {template}."
    two: "{part}: قطعتان، بالقالب {template}."
    few: "{part}: {count} قطع، بالقالب {template}."
    many: "{part}: {count} قطعة، بالقالب {template}."
    other: "{part}: {count} قطعة، بالقالب {template}."
  tiles:
    zero: "{part}: {count} بلاطة، بالقالب {template}."
    one: "{part}: بلاطة واحدة، بالقالب {template}."
    two: "{part}: بلاطتان، بالقالب {template}."
    few: "{part}: {count} بلاطات، بالقالب {template}."
    many: "{part}: {count} بلاطة، بالقالب {template}."
    other: "{part}: {count} بلاطة، بالقالب {template}."
  slots: "الحقول: {slots}."
  left_out: "أعمدة لم تُستخدم: {columns}."
  flags:
    template: "لاختيار قالب آخر استخدم --template"
    slots: "لتغيير حقل استخدم --field SLOT=COLUMN"
    left_out: "لطباعة أحدها خصّص له حقلًا بالخيار --field"
patch:
  version: تغييرات الإصدار {version}
  take_out: أخرِج
  put_in: أضِف
  blank: بطاقة فارغة
  marks: تحمل البطاقات الجديدة العلامة {mark} على وجهها. بطاقات الطبعة الأولى بلا علامة.
  same: لم يتغيّر شيء منذ الإصدار {version}، فلا شيء للطباعة.
  summary: "الإصدار {version}: للإضافة {added}، وللإخراج {removed}. تجدها في ورقة التغييرات."
  checked: فُحصت كل الصفحات. اطبع {file} للحصول على كل التغييرات.
starter:
  icons: ثم اكتب {sample} في أي نص
  template: يعرض `cardgen list` بقية القوالب
  rows: "أو جدول بيانات، مثل table: cards.xlsx"
  fields: عمود كل حقل، أو none
  left_out: "غير مستخدم: {columns}"
  tokens: "قطع: rectangle أو circle أو hexagon"
  rules: ملف Markdown يُنسَّق في نشرة
  box: أو lidded أو none
  storm: عاصفة
  storm_text: يرمي كل لاعب بطاقة.
  harvest: حصاد
  harvest_text: اسحب **بطاقتين**.
