reading_of:
  heading: اعرض كيف قُرئ الجدول
  rows: الصفوف الأولى
  hint: فعّل الصف الذي يحوي العناوين.
  is_headings: الصف {number} يحوي العناوين
  separator: فاصل الأعمدة
  found: "كما اكتُشف: {name}"
  find: اكتشاف تلقائي
  and_by: وأيضًا بحسب
cards:
  heading: البطاقات
  paste: الصق صفوفًا من جدول بيانات
  paste_hint: صف لكل بطاقة، تحت صف العناوين
  drop: أفلت أو اختر جدول بيانات مع صوره
  examples: "أو عدّل مثالًا:"
  parts: الجزء المراد تعديله
  name: اسم هذا الجزء
  edited: عُدّل هنا
  choose_newer: استبدل به نسخة أحدث
  newer: حلّ {name} محل النسخة السابقة، وبقيت اختياراتك كما هي.
  edits_replaced: وحلّ أيضًا محل ما كُتب في الجدول هنا.
  pasted_over: صار ما لصقته جدول «{name}».
  added: «{name}» جزء جديد من اللعبة.
  add_tab: أضفها بطاقاتٍ أخرى
  unused_files: "لم تُستخدم هذه الملفات: {names}"
  changes: نزّل ما تغيّر فقط
  changes_hint: البطاقات الجديدة والمعدّلة منذ النسخة السابقة، مع ورقة تسرد ما يجب إخراجه.
  changes_since: البطاقات الجديدة والمعدّلة منذ تنزيل {name}، مع ورقة تسرد ما يجب إخراجه.
  no_changes: لا، شكرًا
  template: القالب
  slots: أين يوضع كل عمود
  more: المقاس والظهر والألوان
  size: المقاس
  own_size: العرض × الارتفاع، مم
  shape: الشكل
  back_words: النص على الظهر
  back_picture: أو صورة
  add_back_picture: أضف صورة للظهر
  as_typed: اطبع كل خلية كما كُتبت، بلا خط عريض أو مائل أو أيقونات
  card_each: بطاقة جديدة لكل صورة
  for_rows: صور يذكرها الجدول
  backs: ظهور البطاقات
grid:
  views: ما يُعرض
  table: الجدول
  sheets: الأوراق
  label: البطاقات، واحدة في كل صف
  row: الصف
  at_row: الصف {row}
  heading: عنوان العمود {column}
  cell: "{column}، الصف {row}"
  not_printed: لا يُطبع
  unused: هذا الصف مستبعد.
  add: أضف صفًا
  copy: انسخ الصف
  remove: احذف الصف
  removed: حُذف الصف {row}.
  column: أضف عمودًا
  remove_column: احذف العمود
  removed_column: حُذف العمود «{name}».
  icon: أدرج أيقونة
  picture: اختر صورة للصف
  hint: يبدأ Shift+Enter سطرًا جديدًا. اكتب **عريض** أو *مائل*، أو أفلت صورة على صف.
  empty: هذا الصف لا يصنع بطاقة بعد.
  show: اعرضه
  no_picture_slot: هذا القالب لا يعرض صورة. اختر قالبًا يعرضها.
extras:
  heading: بقية اللعبة
  add: أضف إلى اللعبة
  more_cards: بطاقات أخرى
  new_card: بطاقة جديدة
  tokens: أقراص
  board: اللوح
  rules: القواعد
  rules_hint: "ابدأ العنوان بعلامة #، وكل بند في قائمة بشرطة."
  first_rules: "اشرح في جملة فكرة اللعبة.\n\n# التحضير\n\n- اخلط البطاقات.\n- وزّع خمسًا على كل لاعب.\n\n# في دورك\n\nالعب بطاقة، ثم اسحب أخرى.\n"
  box: العلبة
  thickness: سُمك البطاقة، مم
  sleeves: البطاقات في أغلفة
of_cards:
  ambiguous-list: أي ورقة أو قائمة تحوي البطاقات؟
  unknown-list: الورقة المختارة لم تعد موجودة. أيها تحوي البطاقات؟
  maybe-header: اعتُبر هذا الصف بطاقة. فهل يحوي العناوين؟
  no-match: لا صف يطابق عامل التصفية. اختر من جديد.
names:
  game:
    custom: بطاقاتك الخاصة
  about:
    custom: من جدول بيانات
  separator:
    comma: فاصلة
    semicolon: فاصلة منقوطة
    tab: علامة جدولة
    bar: خط عمودي ( | )
    space: مسافة
    dash: شرطة ( - )
    colon: نقطتان
    equals: علامة يساوي
    none: لا شيء
  template:
    game: لعبة
    reference: مرجع
    stats: أرقام
    forbidden: كلمات ممنوعة
    quiz: مسابقة
    flash: تعليمية
    prompt: تحدٍّ
    pairs: أزواج
    token: قرص
  slot:
    title: العنوان
    text: النص
    back: الظهر
    picture: الصورة
    kind: النوع
    cost: التكلفة
    value: القيمة
    flavour: الاقتباس
    stats: الأرقام
    list: قائمة
    group: المجموعة
    copies: النسخ
    colour: اللون
  shape:
    rectangle: مستطيل
    circle: دائرة
    hexagon: سداسي
  box:
    tuck: علبة البطاقات
    lidded: علبة بغطاء
    none: بلا علبة
