heading: عدد المباريات {count}، وعدد اللاعبين {players}، ورقم الخلط {seed}
model: لعبها لاعبون آليون لا بشر. استخدمها للمقارنة بين نسخ اللعبة.
length:
  heading: المدة (في الجولة دور لكل لاعب)
  median: في نصف المباريات لا يزيد عدد الجولات على {count}.
  p90: في تسع مباريات من كل عشر لا يزيد على {count}.
  unfinished: أُوقفت {count} من المباريات عند الدور {turns}، فقد تكون المدة الحقيقية أطول.
sections:
  nations: الفوز بحسب الدولة
  seats: الفوز بحسب المقعد
  endings: كيف تنتهي المباريات
  bank: البنك
seat:
  zero: المقعد {count}
  one: المقعد 1 (يبدأ)
  two: المقعد {count}
  few: المقعد {count}
  many: المقعد {count}
  other: المقعد {count}
endings: {embassy: في سفارة, last_spy: ببقاء جاسوس واحد}
bank_dry: تنفد نقوده
margins: العلامة ± لهامش الخطأ بثقة 95%. نسب الفوز والنهايات من المباريات المكتملة.
decimal: "."
per_cent: "{number}%"
