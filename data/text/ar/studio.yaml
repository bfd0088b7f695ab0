# A noun changes with the number before it, so most numbers follow "their number is" or a colon.
# A message takes its direction from its first letter, so none begins with a {gap}.
tagline: الصق كلماتك، وعاين البطاقات، ونزّل اللعبة.
skip: انتقل إلى النموذج
form: لعبتك
close: إغلاق
undo: تراجع
redo: إعادة
done: تم
use: استخدم {value}
waiting: جارٍ الحساب…
remove: إزالة «{name}»
removed: تمت إزالة «{name}».
drop: أفلت ملفاتك هنا
reading: جارٍ قراءة الملف {number} من {count}…
private: لا شيء يغادر هذا الحاسوب. ما تُدخله يُحفظ في هذا المتصفح.
nav: {make: اصنع لعبة, check: افحص ملفًا, language: لغة هذه الصفحة}
games:
  heading: ألعابي
  none: لا شيء بعد. تُحفظ اللعبة هنا حالما تعدّلها.
  new: لعبة جديدة
  open: فتح
  open_one: فتح «{name}»
  name: اسم اللعبة «{name}»
  delete: حذف «{name}»
  deleted: تم حذف «{name}».
  elsewhere: مفتوحة في علامة تبويب أخرى
  out_of_reach: هذه اللعبة مفتوحة في علامة تبويب أخرى أو أُزيلت منها. لم يتغير شيء.
  open_copy: فتح نسخة
  copy_of: "{name} (نسخة)"
  earlier: الإصدارات السابقة
  bin: الألعاب المحذوفة
  bin_hint: تبقى اللعبة المحذوفة هنا {days} يومًا.
  restore: استعادة
  erase: حذف نهائي
  erase_sure: أتريد حذف «{name}» نهائيًا؟ لا يمكن التراجع عن ذلك.
  changed_unseen: أُضيف ذلك إلى «{name}»، وهي اللعبة التي كانت معروضة حين بدأت.
game: {heading: اللعبة, goal: ماذا تصنع؟, title: العنوان, language: لغة الطباعة}
words:
  heading: الكلمات
  label: الصق كلماتك
  example: "منارة\nسيارة جدتي\nفطيرة\n…كلمة في كل سطر، أو بينها فواصل"
  box: مربع النص
  built_in: تستخدم اللعبة كلماتها الجاهزة، وعددها {count}، إلى أن تضيف كلماتك.
  only_photos: في اللعبة بطاقات صور فقط، إلى أن تضيف كلمات.
  count: "مجموع الكلمات: {count}."
  drop: أفلت أو اختر قائمة أو جدول بيانات أو صورًا
  struck: "المشطوب منها: {count}."
  read: اعرض الكلمات المقروءة
  strike: انقر على كلمة لتشطبها، وانقر ثانية لتعيدها.
  first: يُعرض أول {count} منها فقط.
  bundled: أضف قائمة أو حزمة جاهزة
  for_children: "{language}، للأطفال"
  other_language: لغة أخرى…
  photos:
    zero: لا صور.
    one: صورة واحدة. انقر عليها لتضبط اقتصاصها.
    two: صورتان. انقر على إحداهما لتضبط اقتصاصها.
    few: "{count} صور. انقر على إحداها لتضبط اقتصاصها."
    many: "{count} صورة. انقر على إحداها لتضبط اقتصاصها."
    other: "{count} صورة. انقر على إحداها لتضبط اقتصاصها."
  removed_photos: أُزيلت كل الصور.
  choose_again: اختر من جديد
  remove_photos: أزل كل الصور
columns:
  column: الكلمات
  back_column: على الظهر
  hint_column: توضيح تحت الكلمة
  none: لا شيء
  where: تصفية الصفوف بحسب
  every_row: كل الصفوف
look:
  heading: المظهر
  theme: التصميم
  present: اجعلها هدية
  subtitle: العنوان الفرعي
  dedication: الإهداء
  cover: صورة الغلاف
  logo: الشعار
  add_cover: أضف صورة غلاف
  add_logo: أضف شعارًا
  teams: أسماء الفرق وألوانها وصورها
  items: أسماء الأدوات والخانات ورموزها
  playing: "{name}: ضمن اللعبة"
  colour: "{name}: اللون"
  name: "{name}: الاسم"
  emblem: "{name}: الرمز"
  photo: "{name}: أضف صورة"
  photos: "{name}: أضف صورًا"
  spare_tiles: القطع التي بلا صورة
  guests: "{name}: أشخاص بلا صورة"
  guests_hint: أشخاص بلا صورة، اسم في كل سطر
  from_files: اطبع اسم كل ملف تحت صورته
  accent: لون التمييز
  usual_accent: استخدم لون التصميم
photo:
  open: عرض «{name}»
  drag: اسحب الإطار إلى الجزء الذي تريد طباعته.
  across: أفقيًا
  down: رأسيًا
  whole: اطبع الصورة كاملة
  remove: أزل هذه الصورة
  whose: لمن الصورة «{name}»؟
  nobody: تجاهلها
  skipped: "تم تخطي ما ليس صورًا من الملفات، وعدده {count}: {names}"
  cards: بطاقات الصور
  what_for: أين تريد وضع هذه الصور؟
  what_for_one: أين تريد وضع «{name}»؟
  none: تجاهلها
  dropped_on: للعبة «{name}» التي كانت معروضة حين أفلتّ الملفات.
  name: الاسم المطبوع تحتها
dropped:
  photos: "{place} — عدد الصور المضافة: {count}."
  left_out: "عدد الصور التي لم تُضف: {count}."
  layout: "صار الترتيب «{layout}» ببطاقات مربعة (الأعمدة: {columns}، الصفوف: {rows})، والمفاتيح تتبعه."
  goal: لن يظهر ذلك في المفاتيح وحدها، فاختير الآن «{goal}».
  font: تستخدم اللعبة الآن الخط {name}.
  replaced: حلّ {name} محل الملف السابق الذي يحمل الاسم نفسه.
  awaited: "حصلت اللعبة على ما كان ينقصها: {names}."
  new_game: لا مكان لـ {names} في اللعبة التي كانت مفتوحة، فهذه لعبة «{game}» جديدة.
controls:
  button: «{button}» في الاستوديو
  field: "«{field}: {value}»"
  trial: جرّب أولًا ورقة عادية واحدة على الوجهين. إن لم يطابق ظهرها وجهها فافتح «{fold}» في الاستوديو.
  flip: أمسك هذا الوجه نحوك معتدلًا أمام الضوء. يظهر المثلث الأسود بجانب ما تختاره في «{field}» في الاستوديو.
  save: اكتب X,Y في «{field}» في الاستوديو واطبع ورقة جديدة. ينبغي أن يلتقي التدريجان عندئذ عند الرقم المؤطَّر.
calibration:
  heading: مطابقة الوجه والظهر
  hint: إن لم تطابق الظهور وجوهها فاطبع هذه الورقة وانظر إليها أمام الضوء، فتعطيك رقمين تكتبهما هنا.
  sheet: ورقة المعايرة
emblems:
  heading: اختر رمزًا
  search: بحث
  example: قطة، صاروخ، موسيقى…
  none: لا رمز بهذا الاسم. جرّب كلمة أخرى.
  own: استخدم صورة من عندي
keys:
  heading: المفاتيح
  layout: التوزيع
  custom: توزيع مخصص…
  rows: الصفوف
  columns: الأعمدة
  agents: العملاء
  bystanders: المدنيون
  assassins: القتلة
  count: عدد المفاتيح
  games: عدد الألعاب
  seed: البذرة
  deal: وزّع من جديد
  plain: خلط عشوائي بدل المجموعة المتوازنة
  spelled: مفاتيح هذه اللعبة محددة في ملفها، وعددها {count}، فتُطبع كما هي.
class:
  heading: لصف دراسي أو نادٍ
  sets: المجموعات، واحدة لكل طاولة
  blanks: بطاقات كلمات فارغة
  avoid: تجنّب مفاتيح أو كلمات عندي
  avoid_hint: اختر ملف PDF أو zip نزّلته سابقًا، أو ملف مفاتيح أو قائمة كلمات. ستبتعد المفاتيح الجديدة عن مفاتيحه، وتُستبعد كلماته.
nations:
  heading: الدول
  hint: حدّد الدول المشاركة، واختر لكل دولة لونًا ورمزًا واسمًا. ويمكنك أن تضيف لها صورة.
  add: أضف دولة
  numbered: الدولة {number}
  fair: انقل كلمات السر والسفارات لتتساوى فرص الدول
prices: {heading: الأسعار, prices: سعر الشراء, confiscation: سعر المصادرة, currency: العملة, written: طريقة الكتابة}
simulation:
  heading: جرّب سير اللعب
  median: في نصف المباريات لا يزيد عدد الجولات على {count}.
  p90: وفي تسع من كل عشر لا يزيد على {count}.
  unfinished: "مباريات انتهت بلا فائز: {count}."
  wins: الفوز بحسب الدولة
  method: "لعبها لاعبون آليون لا بشر. عدد المباريات {games}، وعدد اللاعبين {players}. يبيّن الخط الحصة المتساوية، والعلامة ± لهامش الخطأ بثقة 95%."
parts:
  heading: اختر الأجزاء
  part: الجزء
  sheets: الأوراق
  cuts: القص
  whole: المجموع
  essential: ما يلزم للعب فقط
  every: كل الأجزاء
  hint: كمية الحبر تقديرية، وتُقاس بصفحات النص العادي. تشترك الأجزاء الصغيرة في الأوراق، فقد يقل المجموع عن حاصل جمعها.
  try_ink: اطبع بحبر قليل.
  try_parts: اطبع ما يلزم للعب فقط.
  try_margin: اجعل الهامش {value} مم.
  try_sides: اقلب الأوراق يدويًا.
  try_bleed: اطبع بلا هامش قص.
  saves: "التوفير: {saved}."
  saved_sheets: &sheets
    zero: "{count} ورقة"
    one: ورقة واحدة
    two: ورقتان
    few: "{count} أوراق"
    many: "{count} ورقة"
    other: "{count} ورقة"
  saved_cuts:
    zero: "{count} خط قص"
    one: خط قص واحد
    two: خطّا قص
    few: "{count} خطوط قص"
    many: "{count} خط قص"
    other: "{count} خط قص"
  saved_ink:
    zero: حبر لا يُذكر
    one: حبر صفحة من النص
    two: حبر صفحتين من النص
    few: حبر {count} صفحات من النص
    many: حبر {count} صفحة من النص
    other: حبر {count} صفحة من النص
printing:
  heading: الطباعة
  paper: الورق
  ink: الحبر
  sides: أوجه الطباعة
  projected: اعرض الشبكات على شاشة، واطبع بطاقات القادة فقط
  cutting: الورق المقصوص مسبقًا وآلات القص والمطابع
  precut_hint: للورق المقصوص مسبقًا، كورق بطاقات العمل، اختر نوعه من قائمة «الورق».
  cutter: آلة القص
  marks: علامات القص
  order: ملفات لمطبعة {shop}
  more: خيارات أخرى
  margin: الهامش، مم
  bleed: هامش القص، مم
  back_offset: إزاحة الظهر X,Y، مم
  tag: رمز اللغة
  case: الحروف اللاتينية
  usual_size: المقاس المعتاد
  size: "{size} مم"
  stock: "{name} · {size} مم"
papers: {screen: شاشة}
advice:
  grids_paper: "اطبع ملفَّي PDF على وجه واحد بالحجم الفعلي (100%). الورق: {paper}. قصّ بطاقات القادة، وأخفِها عن اللاعبين."
  grids_screen: "اعرض grids.pdf بملء الشاشة. اطبع بطاقات القادة فقط، على وجه واحد بالحجم الفعلي (100%). الورق: {paper}."
  grids_codes: على الشبكة وبطاقة قادتها الرمز نفسه.
  order: فكّ ضغط ملف zip واقرأ {file}، ففيه ما تختاره لدى المطبعة.
  cricut: فكّ ضغط ملف zip واقرأ {file}، ففيه ما تفعله في Design Space.
  home: اطبع {file} بنفسك، ففيه بقية اللعبة بمقاس يطابق البطاقات، وتشرح صفحته الأولى الطريقة.
deck:
  open: افتح ملف لعبة أو zip
  open_folder: افتح مجلدًا
  opened: تم فتح «{name}».
  paper: "الورق: {made}، كما في الأصل."
  other_paper: "الورق: {here}، كما اخترت هنا. وكان في الأصل: {made}."
  kept: إعدادات أخرى في ملف اللعبة، تبقى كما هي
preview:
  parts: الجزء المعروض
  ready: جاهز للطباعة · {sheets}
  faults: "أخطاء للتصحيح: {count}"
  doubts: "ملاحظات للمراجعة: {count}"
  sheets: *sheets
  pages:
    zero: "{count} صفحة"
    one: صفحة واحدة
    two: صفحتان
    few: "{count} صفحات"
    many: "{count} صفحة"
    other: "{count} صفحة"
  pieces:
    zero: "{count} قطعة"
    one: قطعة واحدة
    two: قطعتان
    few: "{count} قطع"
    many: "{count} قطعة"
    other: "{count} قطعة"
  sheet: الورقة {number} من {total}
  page: الصفحة {number} من {total}
  previous: الورقة السابقة
  next: الورقة التالية
  front: الوجه
  back: الظهر
  joined: بعد التجميع
  part_alone: "لطباعة هذا الجزء وحده:"
  enlarge: تكبير
  enlarged: الورقة مكبّرة
download:
  zip: أو كل شيء في ملف zip لتعدّله لاحقًا
  part: نزّل هذا الجزء فقط
  making: جارٍ إنشاء الصفحات وفحصها…
  done: تم تنزيل {name}. اجتازت كل الصفحات الفحص.
  ordered: تم تنزيل {name}.
zip:
  print: اطبع {file} لتحصل على اللعبة كاملة. وفي كل ملف PDF آخر بجانبه جزء واحد.
  print_all: اطبع ملفات PDF التي في المجلد {folder}.
  again: "لإنشاء ملفات PDF نفسها من جديد ببرنامج cardgen {version}، شغّل هذا الأمر في هذا المجلد:"
  reopen: لتعديل اللعبة أفلت ملف zip على صفحة الاستوديو.
  print_both: "اللعبة كاملة في ملفين: اطبع {precut} على الورق المقصوص مسبقًا و{file} على ورق عادي. وفي كل ملف PDF آخر بجانبهما جزء واحد."
check:
  heading: افحص ملفًا
  about: اعرف هل يصلح للطباعة ملف PDF صنعه cardgen، وهل مجموعة مفاتيحك سليمة وعادلة.
  drop: أفلت أو اختر ملف PDF أو ملف مفاتيح أو ملف لعبة أو zip
  checking: جارٍ فحص «{name}»…
  done: "اجتاز الفحص: {passed} من {count}."
  passed: اجتاز
  failed: لم يجتز
  unchecked: لم يُفحص
  heat: مدى تساوي توزيع الهويات
  heat_hint: كم مرة تقع كل هوية في كل خانة، وعدد المفاتيح {count}. كلما تجانس اللون كانت المجموعة أعدل.
severity: {error: خطأ, warning: تحذير, note: ملاحظة}
place: {line: "السطر {line}", page: "الصفحة {page}", show: "اعرض السطر {line}"}
failures:
  unreachable: توقف الاستوديو. شغّل «cardgen studio» من جديد وأعد تحميل الصفحة، فما أدخلته محفوظ.
  unexpected: تعذّر على الاستوديو تنفيذ ذلك. قد تجد السبب في نافذة الأوامر.
  lost: لم يعد الملف في هذا المتصفح. أزله ثم أضفه من جديد.
  too_large: حجم الملف يتجاوز الحد الأقصى، وهو {size} ميغابايت.
  unreadable: تعذّرت قراءة الملف. اختره من جديد.
  unsaved: يرفض هذا المتصفح حفظ عملك، فسيضيع إن أعدت تحميل الصفحة. نزّل ملف zip لتحتفظ به.
problems:
  ambiguous-column: في أي عمود الكلمات؟
  unknown-column: لا عمود باسم «{typed}». في أي عمود الكلمات؟
  unknown-side-column: لا عمود باسم «{typed}». اختر من جديد.
  ambiguous-list: في أي قائمة الكلمات؟
  unknown-list: لا قائمة باسم «{typed}». في أي قائمة الكلمات؟
  other-column: استُبعد العمود {column} ({text}).
  other-list: استُبعدت القائمة «{text}».
  maybe-header: عُدّت «{word}» من الكلمات.
  two-languages: قُرئ العمودان {first} و{second} كلماتٍ منفصلة. هل أحدهما ترجمة للآخر؟
  maybe-definitions: بقيت أسطر مثل «{word}» كاملة. هل جزؤها الثاني ترجمة أو شرح؟
  all-columns: عُدّت الفراغات الواسعة فواصل بين أعمدة، وقُرئت الأعمدة كلها.
  one-column: في هذه القائمة عمود واحد فقط. اختر من جديد.
  all-skipped: لا كلمات تحت الصفوف التي تم تخطيها. اختر من جديد.
  no-match: لا يطابق التصفيةَ أي صف فيه كلمة. اختر من جديد.
  where-blank: استُبعدت الصفوف الفارغة في العمود {column}، وعددها {count} ({text}).
  maybe-bullet: عُدّت العلامات التي تسبق كلمات مثل «{word}» علاماتِ تعداد.
  encoding: ترميز الملف ليس UTF-8، فقُرئ بترميز {encoding}. إن ظهرت الحروف مشوّهة فاحفظه بترميز UTF-8.
  not-text: تتعذّر قراءة هذا الملف قائمةَ كلمات. احفظه جدولَ بيانات، أو نصًا عاديًا بترميز UTF-8.
  too-few-words: عدد الكلمات {count}، والشبكة تحتاج إلى {cells}. أضف {more} على الأقل، أو اختر توزيعًا أصغر.
  too-few-pictures: عدد الصور {count}، والشبكة تحتاج إلى {cells}. أضف {more} على الأقل، أو اختر توزيعًا أصغر.
  avoided-too-many: لم يبقَ بعد استبعاد الكلمات إلا {count} من {listed}، والشبكة تحتاج إلى {cells}. أضف كلمات أخرى.
  nothing-to-avoid: ليس في هذا الملف مفاتيح أو كلمات تخص هذه اللعبة، فلن يغيّر شيئًا.
  no-blanks: لا توجد بطاقات كلمات، فلن تُضاف بطاقات فارغة.
  no-pictures: لا توجد صور، فستحمل البطاقات المربعة كلمات.
  bundled-words: ليس في ملف المفاتيح هذا كلمات، فتستخدم اللعبة كلماتها الجاهزة إلى أن تضيف كلماتك.
  fair: تشكّل هذه المفاتيح مجموعة عادلة.
  not-fair: هذه المفاتيح ليست عادلة تمامًا، لكنها تصلح للعب. المجموعة المتوازنة أعدل ما يسمح به التوزيع.
  keys-are-fixed: مفاتيح هذه اللعبة محددة في ملفها، فتُطبع كما هي.
  cropped: يحذف الاقتصاص {percent}% من هذه الصورة. انقر عليها لتضبطه، أو لتطبعها كاملة.
  cropped-as-asked: الاقتصاص الذي اخترته يحذف {percent}% من هذه الصورة.
  subfolder: استُبعد هذا المجلد الفرعي. لتستخدم صوره أفلته على هذه الصفحة.
  picture-count: عدد الصور هنا {count}، والمطلوب من 1 إلى {limit}.
  missing-glyph: الحرف {character} في «{word}» غير موجود في أي خط. احذفه، أو أفلت على هذه الصفحة خطًا يحويه.
  small-on-card: تصعب قراءة «{word}» على بطاقة القادة. اختصرها.
  page-too-large: ستتجاوز الصفحة الحد الأقصى، وهو {limit} مم. اختر مقاسًا أصغر أو ورقًا آخر.
  size-of-stock: مقاس بطاقات {stock} هو {size} مم. اختر المقاس المعتاد أو ورقًا غير مقصوص.
  cutter-needs-paper: تحتاج آلة القص إلى ورق غير مقصوص. اختر A4 أو Letter، أو استغنِ عن الآلة.
  cannot-fold: الطي واللصق لا يصلحان إلا لورق عادي يُقص يدويًا. اختر طريقة أخرى لطباعة الوجهين.
  stock-in-margin: تمتد بطاقات {stock} إلى الهامش. صغّر الهامش، أو قلّل إزاحة الظهر.
  nothing-to-order: ليس بين الأجزاء المختارة رزمة بطاقات تطبعها مطبعة {shop}.
  near-the-cut: النص في «{part}» أقرب إلى خط القص مما تطلبه المطبعة. جرّب مقاسًا آخر.
  number: اكتب عددًا صحيحًا من {least} إلى {most}.
  too-long: عدد الحروف يزيد على {limit}. اختصر النص.
  value: القيمة «{typed}» لا تصلح هنا. اكتبها على غرار {example}.
  empty: لا يمكن ترك هذا الحقل فارغًا.
  item-count: عدد العناصر هنا {count}، والمطلوب من {least} إلى {most}.
  missing-file: الملف «{typed}» غير مرفق باللعبة. أفلته على هذه الصفحة.
  emblem: لا رمز باسم «{typed}». اختر غيره.
  unused-role: هذا الفريق ليس في هذا التوزيع، فلن يُطبع اسمه ولا لونه ولا صوره.
  layout-teams: اكتب عددين أو ثلاثة للعملاء، عددًا لكل فريق.
  layout-order: يجب أن يكون للفريق البادئ أكبر عدد من العملاء. اكتب العدد الأكبر أولًا.
  nation-count: حدّد عددًا من الدول بين 2 و{limit}.
  same-colour: اللون نفسه مستخدم في «{one}» و«{other}»، وقد يلتبس ذلك على اللاعبين. غيّر أحدهما.
  same-emblem: الرمز نفسه مستخدم في «{one}» و«{other}»، وقد يلتبس ذلك على اللاعبين. غيّر أحدهما.
  same-name: الاسم نفسه مستخدم في «{one}» و«{other}»، وقد يلتبس ذلك على اللاعبين. غيّر أحدهما.
  pawn-colour: هذا لون أحد البيادق، وقد يوحي بهوية صاحبه. اختر لونًا آخر.
  not-on-board: ينقص اللوحَ كلمةُ سر «{nation}» أو خانة سفارتها. ألغِ تحديدها، أو استخدم زر «أضف دولة».
  too-few-nations: الدول المشاركة أقل من اللازم. حدّد دولًا أخرى.
  too-many-nations: الدول المشاركة أكثر من اللازم. ألغِ تحديد بعضها.
  beyond-the-bank: كل ما في البنك {total}، فلن يقدر أحد على دفع {amount}. خفّض المبلغ.
  unpayable: لا يمكن دفع {amount} بأوراق من فئات {notes}. غيّر المبلغ.
  endless-games: لن ينتهي نحو {share}% من المباريات أبدًا. خفّض أسعار الأغراض.
  long-games: ستطول المباريات، وقد تبلغ مدتها المدة المعتادة مضروبة في {count}. خفّض أسعار الأغراض.
  favoured: "الأفضلية لدولة «{nation}»: في تجربة بلاعبين آليين فازت في {share}% من المباريات، والحصة المتساوية {even}%."
  cricut-paper: تحتاج Cricut إلى ورق A4 أو Letter. اختر أحدهما.
  cricut-parts: ليس بين الأجزاء المختارة بطاقات تستطيع Cricut قصّها.
  few-pictures: "تظهر على القطع التي بلا صورة رسوم لغرباء (عددها: {count}). يمكنك اختيار الأحرف الأولى أو تكرار الصور."
  arrange: رُتّب اللوح للدول المعتادة، وقد يفوز بعض هذه الدول أكثر من غيره. ضع علامة في المربع لتتساوى الفرص.
choices:
  all: الكل
  use: استخدم هذا بدلًا منه
  skip: تخطَّها، فهي عنوان
  backs: ضع الثاني على الظهر
  first: اطبع الجزء الأول فقط
names:
  game: {codenames: الأسماء الحركية, spy-alley: زقاق الجواسيس}
  about: {codenames: كلمات وتلميحات, spy-alley: خداع على اللوح}
  goal: {game: لعبة كاملة, grids: شبكات جاهزة, keys: مفاتيح فقط}
  about_goal:
    game: بطاقات ومفاتيح وقطع وقواعد وعلبة، تطبعها وتقصّها.
    grids: صفحة لكل لعبة، تطبعها أو تعرضها على شاشة، دون صفّ بطاقات.
    keys: بطاقات مفاتيح جديدة للعبة تملكها.
  download: {game: نزّل اللعبة, grids: نزّل الشبكات, keys: نزّل المفاتيح}
  theme: {poster: ملصق, dossier: ملف سرّي, letterpress: مطبعة, playground: ملعب}
  pack: {animals: حيوانات, food: طعام, places: أماكن, school: مدرسة, science: علوم, sport: رياضة, winter-holidays: أعياد الشتاء}
  cutter: {none: بلا آلة, silhouette: Silhouette, silhouette-alpha: Silhouette Cameo 5 Alpha, svg: آلة أخرى، بملف SVG}
  marks: {lines: خطوط, corners: شرطات قصيرة, none: بلا علامات}
  layout: {classic: كلاسيكي, pictures: صور, easy: سهل، بلا قاتل, three-teams: ثلاثة فرق, duet: تعاوني، لاثنين}
  paper: {a4: A4, letter: Letter, legal: Legal, a3: A3, tabloid: Tabloid, card: للمطبعة}
  ink: {colour: ألوان كاملة, low: حبر قليل, mono: أبيض وأسود}
  case: {upper: حروف كبيرة, typed: كما كُتبت}
  sides:
    long: وجهان، بالقلب على الحافة الطويلة
    short: وجهان، بالقلب على الحافة القصيرة
    manual: وجهان، بالقلب يدويًا
    fold: وجه واحد، يُطوى ويُلصق
    single: وجه واحد، بلا ظهر
  item: {password: كلمة سر, disguise: زي تنكّر, code_book: دفتر شفرات, key: مفتاح, wild: جوكر}
  role: {red: العملاء الحمر, blue: العملاء الزرق, green: العملاء الخضر, bystander: المدنيون, assassin: القتلة}
  spare_tiles:
    drawings: رسوم
    monograms: الأحرف الأولى
    repeats: تكرار الصور
