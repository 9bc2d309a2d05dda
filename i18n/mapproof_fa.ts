<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fa">
 <context>
  <name>MapProof</name>
  <message>
   <source>Accuracy report</source>
   <translation>گزارش ارزیابی صحت</translation>
  </message>
  <message>
   <source>Reports the confusion matrix, accuracies, kappa and error-adjusted areas of a map, with intervals.</source>
   <translation>ماتریس خطا، صحت‌ها، ضریب کاپا و مساحت‌های تعدیل‌شدهٔ نقشه را با بازهٔ اطمینان گزارش می‌کند.</translation>
  </message>
  <message>
   <source>For a sample drawn by MapProof, choose the layer and run. For points labelled elsewhere, also give the map or a table of class areas, so that each point gets its proper weight.</source>
   <translation>برای نمونه‌ای که MapProof برداشته است، لایه را انتخاب و اجرا کنید. برای نقاطی که جای دیگری برچسب خورده‌اند، نقشه یا جدول مساحت کلاس‌ها را هم بدهید تا هر نقطه وزن درست خود را بگیرد.</translation>
  </message>
  <message>
   <source>The sample is checked first. Points that were not drawn at random get the matrix and kappa, but no areas.</source>
   <translation>نمونه نخست وارسی می‌شود. نقاطی که تصادفی انتخاب نشده‌اند ماتریس و کاپا می‌گیرند، اما مساحت نه.</translation>
  </message>
  <message>
   <source>Every point is used, or counted in the report under the reason why not.</source>
   <translation>هر نقطه یا به کار می‌رود، یا با دلیل کنار گذاشته شدنش در گزارش شمرده می‌شود.</translation>
  </message>
  <message>
   <source>Training polygons</source>
   <translation>پلیگون‌های تعلیمی</translation>
  </message>
  <message>
   <source>Points that fall in them are flagged, since they flatter the map.</source>
   <translation>نقاطی که درون آن‌ها بیفتند علامت می‌خورند، چون صحت نقشه را به‌طور کاذب بالا می‌برند.</translation>
  </message>
  <message>
   <source>Points by agreement</source>
   <translation>نقاط بر حسب توافق</translation>
  </message>
  <message>
   <source>The sample, styled by agreement. “recheck” marks points on which a rare class's area hangs.</source>
   <translation>نمونه، با نمادگذاری بر حسب توافق. «recheck» نقاطی را نشان می‌دهد که مساحت یک کلاس کمیاب به آن‌ها وابسته است.</translation>
  </message>
  <message>
   <source>Area report</source>
   <translation>گزارش مساحت</translation>
  </message>
  <message>
   <source>Estimates the area of each class, and its changes over time, from a labelled sample alone.</source>
   <translation>مساحت هر کلاس و تغییرات آن در زمان را تنها از یک نمونهٔ برچسب‌خورده برآورد می‌کند.</translation>
  </message>
  <message>
   <source>It needs no map classes, so the strata can be anything. For a sample drawn by MapProof, choose the layer and run. For any other, also give its stratum field and the strata's areas.</source>
   <translation>به کلاس‌های نقشه نیازی ندارد، پس طبقه‌ها می‌توانند هر چیزی باشند. برای نمونه‌ای که MapProof گرفته است، لایه را برگزینید و اجرا کنید. برای هر نمونهٔ دیگر، فیلد طبقه و مساحت طبقه‌ها را هم بدهید.</translation>
  </message>
  <message>
   <source>With a label field for each date, it also gives the changes and annual rates. Labels between 0 and 1 are shares of a pixel.</source>
   <translation>با یک فیلد برچسب برای هر تاریخ، تغییرات و نرخ‌های سالانه را هم می‌دهد. برچسب‌های میان ۰ و ۱ سهمی از پیکسل‌اند.</translation>
  </message>
  <message>
   <source>Labelled sample</source>
   <translation>نمونهٔ برچسب‌خورده</translation>
  </message>
  <message>
   <source>Points, or a plain table such as a CSV file.</source>
   <translation>نقاط، یا جدولی ساده مانند فایل CSV.</translation>
  </message>
  <message>
   <source>Label fields</source>
   <translation>فیلدهای برچسب</translation>
  </message>
  <message>
   <source>One or more, in order of time. A point counts if it has them all. If not set, “ref_class”, “GrndTruth” or “reference”.</source>
   <translation>یک یا چند فیلد، به ترتیب زمان. نقطه هنگامی شمرده می‌شود که همه را داشته باشد. اگر تعیین نشود، «ref_class»، «GrndTruth» یا «reference».</translation>
  </message>
  <message>
   <source>Years</source>
   <translation>سال‌ها</translation>
  </message>
  <message>
   <source>For annual rates: one for each field, or one more if the fields are the periods between them. If not set, those in the fields' names.</source>
   <translation>برای نرخ‌های سالانه: یکی برای هر فیلد، یا یکی بیشتر اگر فیلدها دوره‌های میان آن‌ها باشند. اگر تعیین نشود، سال‌های درون نام فیلدها.</translation>
  </message>
  <message>
   <source>Map</source>
   <translation>نقشه</translation>
  </message>
  <message>
   <source>Its classes serve as strata, for points that have no others.</source>
   <translation>کلاس‌های آن برای نقاطی که طبقهٔ دیگری ندارند طبقه به شمار می‌آیند.</translation>
  </message>
  <message>
   <source>Plot field</source>
   <translation>فیلد پلات</translation>
  </message>
  <message>
   <source>Where each plot that was drawn has a row for each of its points. If not set, “plotid” in a file from Collect Earth Online.</source>
   <translation>هنگامی که هر پلات نمونه برای هر نقطه‌اش یک ردیف دارد. اگر تعیین نشود، «plotid» در فایلی از Collect Earth Online.</translation>
  </message>
  <message>
   <source>Classes to merge or rename</source>
   <translation>کلاس‌ها برای ادغام یا تغییر نام</translation>
  </message>
  <message>
   <source>A table with the columns “class” and “new_class”. It applies to every label field.</source>
   <translation>جدولی با ستون‌های «class» و «new_class». بر همهٔ فیلدهای برچسب اعمال می‌شود.</translation>
  </message>
  <message>
   <source>new class field</source>
   <translation>فیلد کلاس جدید</translation>
  </message>
  <message>
   <source>Areas</source>
   <translation>مساحت‌ها</translation>
  </message>
  <message>
   <source>A row for each class, in each field, change and region.</source>
   <translation>یک ردیف برای هر کلاس، در هر فیلد، تغییر و منطقه.</translation>
  </message>
  <message>
   <source>Used</source>
   <translation>به‌کاررفته</translation>
  </message>
  <message>
   <source>Left out</source>
   <translation>کنارگذاشته</translation>
  </message>
  <message>
   <source>Class areas</source>
   <translation>مساحت کلاس‌ها</translation>
  </message>
  <message>
   <source>Counts the pixels of each class exactly, and gives their true area.</source>
   <translation>پیکسل‌های هر کلاس را دقیق می‌شمارد و مساحت واقعی آن‌ها را می‌دهد.</translation>
  </message>
  <message>
   <source>Maps in degrees, in Web Mercator or in any projection that distorts areas by 0.5% or more are measured on the ellipsoid. The table serves as the strata table of an accuracy report.</source>
   <translation>نقشه‌هایی که بر حسب درجه، در وب‌مرکاتور یا در هر سیستم تصویری با اعوجاج مساحت ۰٫۵ درصد یا بیشتر هستند روی بیضوی اندازه‌گیری می‌شوند. این جدول را می‌توان به‌عنوان جدول طبقات به گزارش ارزیابی صحت داد.</translation>
  </message>
  <message>
   <source>One row a class: class, name, pixels, area_ha and share.</source>
   <translation>یک سطر برای هر کلاس: class، name، pixels، area_ha و share.</translation>
  </message>
  <message>
   <source>Classes</source>
   <translation>کلاس‌ها</translation>
  </message>
  <message>
   <source>Pixels</source>
   <translation>پیکسل‌ها</translation>
  </message>
  <message>
   <source>Area (ha)</source>
   <translation>مساحت (هکتار)</translation>
  </message>
  <message>
   <source>Classify soil cover</source>
   <translation>طبقه‌بندی پوشش خاک</translation>
  </message>
  <message>
   <source>Measures the share of the ground that green plants and straw cover, in one photo, a folder of them, or an orthomosaic.</source>
   <translation>سهمی از زمین را که گیاه سبز و کاه پوشانده است در یک عکس، یک پوشه عکس یا یک ارتوموزائیک اندازه می‌گیرد.</translation>
  </message>
  <message>
   <source>Green cover needs no model. To measure straw too, teach it with “Train a soil-cover classifier”.</source>
   <translation>پوشش سبز به مدل نیاز ندارد. برای اندازه‌گیری کاه، آن را با «آموزش طبقه‌بند پوشش خاک» بیاموزانید.</translation>
  </message>
  <message>
   <source>A photo unlike those that the model learned from is named, gets no figure, and stays out of the mean.</source>
   <translation>عکسی که به عکس‌های آموزش مدل شبیه نباشد نام برده می‌شود، عددی نمی‌گیرد و در میانگین نمی‌آید.</translation>
  </message>
  <message>
   <source>For a cover with an interval, ask for the validation sample, label it with the dock, and run “Accuracy report”.</source>
   <translation>برای پوشش همراه با بازه، نمونهٔ اعتبارسنجی را بخواهید، آن را در پنل برچسب بزنید و «گزارش ارزیابی صحت» را اجرا کنید.</translation>
  </message>
  <message>
   <source>Photos</source>
   <translation>عکس‌ها</translation>
  </message>
  <message>
   <source>Colour images of any size.</source>
   <translation>تصاویر رنگی با هر اندازه.</translation>
  </message>
  <message>
   <source>Folder of photos</source>
   <translation>پوشهٔ عکس‌ها</translation>
  </message>
  <message>
   <source>Every colour photo in it is classified, beside any that are chosen above.</source>
   <translation>همهٔ عکس‌های رنگی آن، افزون بر عکس‌های انتخاب‌شده در بالا، طبقه‌بندی می‌شوند.</translation>
  </message>
  <message>
   <source>Model</source>
   <translation>مدل</translation>
  </message>
  <message>
   <source>From “Train a soil-cover classifier”. If not set, the built-in network finds green plants.</source>
   <translation>خروجی «آموزش طبقه‌بند پوشش خاک». اگر تعیین نشود، شبکهٔ داخلی گیاه سبز را می‌یابد.</translation>
  </message>
  <message>
   <source>Validation pixels a photo</source>
   <translation>پیکسل‌های اعتبارسنجی هر عکس</translation>
  </message>
  <message>
   <source>Used only if the validation sample is made.</source>
   <translation>فقط وقتی به کار می‌رود که نمونهٔ اعتبارسنجی ساخته شود.</translation>
  </message>
  <message>
   <source>Validate green and straw apart</source>
   <translation>اعتبارسنجی جداگانهٔ سبز و کاه</translation>
  </message>
  <message>
   <source>The sample then has three classes to label, in place of cover and soil.</source>
   <translation>در این صورت نمونه به‌جای پوشش و خاک، سه کلاس برای برچسب‌زنی دارد.</translation>
  </message>
  <message>
   <source>Folder for the classified rasters</source>
   <translation>پوشهٔ رسترهای طبقه‌بندی‌شده</translation>
  </message>
  <message>
   <source>One GeoTIFF a photo: 0 is cover, and 1 is the rest. A model that knows straw adds another: 0 is green, 1 is soil, and 2 is straw.</source>
   <translation>یک GeoTIFF برای هر عکس: ۰ پوشش است و ۱ بقیه. مدلی که کاه را می‌شناسد یکی دیگر می‌افزاید: ۰ سبز، ۱ خاک و ۲ کاه است.</translation>
  </message>
  <message>
   <source>Cover by photo</source>
   <translation>پوشش هر عکس</translation>
  </message>
  <message>
   <source>One row a photo: image, cover_pct, pixels, raster, green_pct, straw_pct and unlike.</source>
   <translation>یک سطر برای هر عکس: image، cover_pct، pixels، raster، green_pct، straw_pct و unlike.</translation>
  </message>
  <message>
   <source>Validation sample</source>
   <translation>نمونهٔ اعتبارسنجی</translation>
  </message>
  <message>
   <source>Random pixels of each photo, ready to label.</source>
   <translation>پیکسل‌های تصادفی هر عکس، آمادهٔ برچسب‌زنی.</translation>
  </message>
  <message>
   <source>Mean cover (%)</source>
   <translation>میانگین پوشش (درصد)</translation>
  </message>
  <message>
   <source>Mean green cover (%)</source>
   <translation>میانگین پوشش سبز (٪)</translation>
  </message>
  <message>
   <source>Mean straw cover (%)</source>
   <translation>میانگین پوشش کاه (٪)</translation>
  </message>
  <message>
   <source>Photos with no figure</source>
   <translation>عکس‌های بدون عدد</translation>
  </message>
  <message>
   <source>Combine two maps into strata</source>
   <translation>ترکیب دو نقشه و ساخت طبقات</translation>
  </message>
  <message>
   <source>Makes one class of each pair of classes in two maps, such as forest in 2015 and pasture in 2020.</source>
   <translation>از هر جفت کلاس در دو نقشه یک کلاس می‌سازد، مانند جنگل در ۲۰۱۵ و مرتع در ۲۰۲۰.</translation>
  </message>
  <message>
   <source>A change map is only as good as its change classes, so draw the sample from this raster. A second map of districts gives strata by class and district in the same way.</source>
   <translation>ارزش نقشهٔ تغییرات به کلاس‌های تغییر آن است، پس نمونه را از این رستر بردارید. نقشهٔ دومی از شهرستان‌ها به همین روش طبقات کلاس و شهرستان را می‌دهد.</translation>
  </message>
  <message>
   <source>Codes read as from and to: 102 is class 1 in the first map and class 2 in the second.</source>
   <translation>کدها مبدأ و مقصد را نشان می‌دهند: 102 یعنی کلاس 1 در نقشهٔ اول و کلاس 2 در نقشهٔ دوم.</translation>
  </message>
  <message>
   <source>Second map</source>
   <translation>نقشهٔ دوم</translation>
  </message>
  <message>
   <source>The later date, or districts. It is brought to the first map's pixels.</source>
   <translation>تاریخ بعدی، یا شهرستان‌ها. به پیکسل‌های نقشهٔ اول منتقل می‌شود.</translation>
  </message>
  <message>
   <source>The second map shows</source>
   <translation>محتوای نقشهٔ دوم</translation>
  </message>
  <message>
   <source>With zones, equal codes in the two maps do not mean that nothing changed.</source>
   <translation>در پهنه‌ها، برابر بودن کدها در دو نقشه به معنای نبود تغییر نیست.</translation>
  </message>
  <message>
   <source>The same classes at a later date</source>
   <translation>همان کلاس‌ها در تاریخی دیرتر</translation>
  </message>
  <message>
   <source>Zones, such as districts</source>
   <translation>پهنه‌ها، مانند شهرستان‌ها</translation>
  </message>
  <message>
   <source>Combined strata</source>
   <translation>طبقات ترکیبی</translation>
  </message>
  <message>
   <source>A GeoTIFF with a name and a colour for each pair.</source>
   <translation>یک GeoTIFF با نام و رنگ برای هر جفت.</translation>
  </message>
  <message>
   <source>Transition table</source>
   <translation>ماتریس انتقال</translation>
  </message>
  <message>
   <source>One row a pair: class, name, from_class, to_class, pixels, area_ha and share.</source>
   <translation>یک سطر برای هر جفت: class، name، from_class، to_class، pixels، area_ha و share.</translation>
  </message>
  <message>
   <source>Share of the area that changed</source>
   <translation>سهم مساحت تغییریافته</translation>
  </message>
  <message>
   <source>Compare two maps on one sample</source>
   <translation>مقایسهٔ دو نقشه با یک نمونه</translation>
  </message>
  <message>
   <source>Tests whether one map is more accurate than another, overall and class by class.</source>
   <translation>می‌آزماید که آیا یک نقشه، در کل و کلاس‌به‌کلاس، از نقشهٔ دیگر صحیح‌تر است.</translation>
  </message>
  <message>
   <source>Both maps are judged at the same points, so the test is paired, and weighted by the design. McNemar's test is added where all points weigh the same. Differences are the first map less the second.</source>
   <translation>هر دو نقشه در نقاط یکسان سنجیده می‌شوند، پس آزمون زوجی است و با طرح نمونه‌گیری وزن می‌گیرد. اگر وزن همهٔ نقاط برابر باشد، آزمون مک‌نمار هم افزوده می‌شود. اختلاف‌ها برابر با نقشهٔ اول منهای نقشهٔ دوم‌اند.</translation>
  </message>
  <message>
   <source>The map to compare with, with the same class names or codes.</source>
   <translation>نقشه‌ای که با آن مقایسه می‌شود، با همان نام‌ها یا کدهای کلاس.</translation>
  </message>
  <message>
   <source>Second map class field</source>
   <translation>فیلد کلاس نقشهٔ دوم</translation>
  </message>
  <message>
   <source>Each point's class on the second map, in place of the map itself.</source>
   <translation>کلاس هر نقطه در نقشهٔ دوم، به جای خود نقشه.</translation>
  </message>
  <message>
   <source>Difference in overall accuracy</source>
   <translation>اختلاف صحت کلی</translation>
  </message>
  <message>
   <source>Standard error of the difference</source>
   <translation>خطای استاندارد اختلاف</translation>
  </message>
  <message>
   <source>p-value</source>
   <translation>مقدار p</translation>
  </message>
  <message>
   <source>Overall accuracy of the first map</source>
   <translation>صحت کلی نقشهٔ اول</translation>
  </message>
  <message>
   <source>Overall accuracy of the second map</source>
   <translation>صحت کلی نقشهٔ دوم</translation>
  </message>
  <message>
   <source>Compare with a reference map</source>
   <translation>مقایسه با نقشهٔ مرجع</translation>
  </message>
  <message>
   <source>Compares every pixel of a map with a reference raster or reference polygons.</source>
   <translation>هر پیکسل نقشه را با رستر یا پلیگون‌های مرجع مقایسه می‌کند.</translation>
  </message>
  <message>
   <source>A reference on another grid or in another CRS is brought to the map's pixels by nearest neighbour. This is a census, so the report has no sampling errors. It shows agreement, which is accuracy only as far as the reference is right.</source>
   <translation>مرجعی که شبکه یا سیستم مختصات دیگری دارد با روش نزدیک‌ترین همسایه به پیکسل‌های نقشه منتقل می‌شود. این کار سرشماری است، پس گزارش خطای نمونه‌گیری ندارد. نتیجه توافق است و فقط تا جایی که مرجع درست باشد صحت به شمار می‌آید.</translation>
  </message>
  <message>
   <source>Reference raster or polygons</source>
   <translation>رستر یا پلیگون‌های مرجع</translation>
  </message>
  <message>
   <source>Its classes are matched to the map's by name, or else by code. It may show one class alone, such as burn scars.</source>
   <translation>کلاس‌های آن با نام، وگرنه با کد، با کلاس‌های نقشه جفت می‌شوند. می‌تواند تنها یک کلاس را نشان دهد، مانند لکه‌های سوختگی.</translation>
  </message>
  <message>
   <source>Disagreement</source>
   <translation>عدم توافق</translation>
  </message>
  <message>
   <source>A raster of 0 where the maps agree, and 1 where they differ.</source>
   <translation>رستری با مقدار ۰ در جای توافق نقشه‌ها و ۱ در جای اختلاف آن‌ها.</translation>
  </message>
  <message>
   <source>Export plots for Collect Earth Online</source>
   <translation>خروجی پلات‌ها برای Collect Earth Online</translation>
  </message>
  <message>
   <source>Writes a sample as the CSV file of plots that Collect Earth Online takes.</source>
   <translation>نمونه را به صورت فایل CSV پلات‌ها که Collect Earth Online می‌پذیرد می‌نویسد.</translation>
  </message>
  <message>
   <source>When the plots are labelled, download the sample data and bring it back with “Merge labels”.</source>
   <translation>پس از برچسب‌زنی پلات‌ها، دادهٔ نمونه‌ها را دریافت کنید و با «ادغام برچسب‌ها» برگردانید.</translation>
  </message>
  <message>
   <source>Sample</source>
   <translation>نمونه</translation>
  </message>
  <message>
   <source>Points in any CRS. Their “id” becomes PLOTID.</source>
   <translation>نقاط در هر سیستم مختصات. «id» هر نقطه PLOTID می‌شود.</translation>
  </message>
  <message>
   <source>Include the map class</source>
   <translation>کلاس نقشه هم نوشته شود</translation>
  </message>
  <message>
   <source>Interpreters who see it tend to agree with it, which flatters the map.</source>
   <translation>مفسرانی که آن را ببینند به تأییدش گرایش دارند و صحت نقشه به‌طور کاذب بالا می‌رود.</translation>
  </message>
  <message>
   <source>Map class field</source>
   <translation>فیلد کلاس نقشه</translation>
  </message>
  <message>
   <source>If not set, “map_class”.</source>
   <translation>اگر تعیین نشود، «map_class».</translation>
  </message>
  <message>
   <source>Plots</source>
   <translation>پلات‌ها</translation>
  </message>
  <message>
   <source>LON, LAT and PLOTID, in WGS 84.</source>
   <translation>ستون‌های LON، LAT و PLOTID، در WGS 84.</translation>
  </message>
  <message>
   <source>Points</source>
   <translation>نقاط</translation>
  </message>
  <message>
   <source>Fire report from verdicts</source>
   <translation>گزارش آتش از روی داوری‌ها</translation>
  </message>
  <message>
   <source>Turns the verdicts on a sample of fire points into the frequency of each ring, with intervals.</source>
   <translation>داوری‌های نمونه‌ای از نقاط آتش را به فراوانی هر حلقه، با بازهٔ اطمینان، تبدیل می‌کند.</translation>
  </message>
  <message>
   <source>A verdict is the smallest radius that holds burn evidence, in metres or kilometres, or “none”, or “unobservable”.</source>
   <translation>داوری کوچک‌ترین شعاعی است که نشانهٔ سوختگی را در بر دارد، به متر یا کیلومتر، یا «none»، یا «unobservable».</translation>
  </message>
  <message>
   <source>Interpreted sample</source>
   <translation>نمونهٔ تفسیرشده</translation>
  </message>
  <message>
   <source>A layer or a table with a verdict for each point.</source>
   <translation>لایه یا جدولی با یک داوری برای هر نقطه.</translation>
  </message>
  <message>
   <source>Verdict field</source>
   <translation>فیلد داوری</translation>
  </message>
  <message>
   <source>If not set, “verdict”.</source>
   <translation>اگر تعیین نشود، «verdict».</translation>
  </message>
  <message>
   <source>Population size</source>
   <translation>حجم جامعه</translation>
  </message>
  <message>
   <source>How many points the sample was drawn from. A sample drawn by MapProof carries it.</source>
   <translation>شمار نقاطی که نمونه از میان آن‌ها برداشته شده است. نمونه‌ای که MapProof برداشته این عدد را با خود دارد.</translation>
  </message>
  <message>
   <source>Radii (m)</source>
   <translation>شعاع‌ها (متر)</translation>
  </message>
  <message>
   <source>If not set, those that the sample carries, or 1500, 3000, 6000.</source>
   <translation>اگر تعیین نشود، شعاع‌های ذخیره‌شده در نمونه، یا ۱۵۰۰، ۳۰۰۰ و ۶۰۰۰.</translation>
  </message>
  <message>
   <source>Mosaic field</source>
   <translation>فیلد موزاییک</translation>
  </message>
  <message>
   <source>Names each mosaic. Joined samples are weighed by their populations in any case.</source>
   <translation>هر موزاییک را نام‌گذاری می‌کند. نمونه‌های به‌هم‌پیوسته در هر حال با جامعه‌شان وزن‌دهی می‌شوند.</translation>
  </message>
  <message>
   <source>Sample fire points to check by eye</source>
   <translation>نمونه‌گیری از نقاط آتش برای بررسی چشمی</translation>
  </message>
  <message>
   <source>Picks the fire points of the days before an image, and draws a sample of them to check by eye.</source>
   <translation>نقاط آتش روزهای پیش از یک تصویر را برمی‌گزیند و از آن‌ها نمونه‌ای برای بررسی چشمی برمی‌دارد.</translation>
  </message>
  <message>
   <source>The sample is sized for the margin and confidence that you set, and drawn at even steps down the list from a random start.</source>
   <translation>حجم نمونه بر پایهٔ حاشیهٔ خطا و سطح اطمینان شما تعیین می‌شود و نمونه با شروع تصادفی و گام‌های برابر از فهرست برداشته می‌شود.</translation>
  </message>
  <message>
   <source>Next, give each point its “verdict” with the labelling dock, and run “Fire report from verdicts”.</source>
   <translation>سپس در پنل برچسب‌زنی «verdict» هر نقطه را تعیین و «گزارش آتش از روی داوری‌ها» را اجرا کنید.</translation>
  </message>
  <message>
   <source>Fire sample</source>
   <translation>نمونهٔ آتش</translation>
  </message>
  <message>
   <source>Minimum points a class</source>
   <translation>حداقل نقاط هر کلاس</translation>
  </message>
  <message>
   <source>If not set, 50, or 75 past 12 classes, but lower if the large classes would lose over half of their share. In a sample aimed at one class, 10.</source>
   <translation>اگر تعیین نشود، ۵۰، یا برای بیش از ۱۲ کلاس ۷۵، ولی کمتر اگر کلاس‌های بزرگ بیش از نیمی از سهم خود را از دست بدهند. در نمونهٔ هدف‌گیری‌شده برای یک کلاس، ۱۰.</translation>
  </message>
  <message>
   <source>Expected accuracy by class</source>
   <translation>صحت مورد انتظار هر کلاس</translation>
  </message>
  <message>
   <source>A table with the columns “class” and “accuracy”: the user's accuracy that you expect, as a fraction.</source>
   <translation>جدولی با ستون‌های «class» و «accuracy»: صحت کاربر مورد انتظار، به صورت کسر.</translation>
  </message>
  <message>
   <source>accuracy field</source>
   <translation>فیلد صحت</translation>
  </message>
  <message>
   <source>Class whose area matters</source>
   <translation>کلاسی که مساحتش اهمیت دارد</translation>
  </message>
  <message>
   <source>Probability of that class</source>
   <translation>احتمال آن کلاس</translation>
  </message>
  <message>
   <source>A raster from 0 to 1, or to 100, as many classifiers give. It finds the doubtful pixels better than the class's edge does.</source>
   <translation>رستری از ۰ تا ۱، یا تا ۱۰۰، که بسیاری از طبقه‌بندها می‌دهند. پیکسل‌های مشکوک را بهتر از لبهٔ کلاس می‌یابد.</translation>
  </message>
  <message>
   <source>Band of the probability raster</source>
   <translation>باند رستر احتمال</translation>
  </message>
  <message>
   <source>The first, if not set.</source>
   <translation>اگر تعیین نشود، باند اول.</translation>
  </message>
  <message>
   <source>A table with the columns “class” and “new_class”. The sample is drawn from the new classes, and labelled in them.</source>
   <translation>جدولی با ستون‌های «class» و «new_class». نمونه از کلاس‌های تازه گرفته و با همان‌ها برچسب زده می‌شود.</translation>
  </message>
  <message>
   <source>Sampling</source>
   <translation>نمونه‌گیری</translation>
  </message>
  <message>
   <source>Reference labels</source>
   <translation>برچسب‌های مرجع</translation>
  </message>
  <message>
   <source>Accuracy</source>
   <translation>ارزیابی صحت</translation>
  </message>
  <message>
   <source>Fire points</source>
   <translation>نقاط آتش</translation>
  </message>
  <message>
   <source>Soil cover</source>
   <translation>پوشش خاک</translation>
  </message>
  <message>
   <source>“{label}” ({name}) is missing, cannot be opened or is out of range. {help}</source>
   <translation>«{label}» ({name}) داده نشده، باز نمی‌شود یا خارج از محدوده است. {help}</translation>
  </message>
  <message>
   <source>A raster of class codes, or polygons with a class field. Names and colours come from its style.</source>
   <translation>رستری از کدهای کلاس، یا پلیگون‌هایی با فیلد کلاس. نام‌ها و رنگ‌ها از نمادگذاری آن گرفته می‌شوند.</translation>
  </message>
  <message>
   <source>Band of the map</source>
   <translation>باند نقشه</translation>
  </message>
  <message>
   <source>Extra nodata codes of the map</source>
   <translation>دیگر کدهای بدون دادهٔ نقشه</translation>
  </message>
  <message>
   <source>Class field of a polygon map</source>
   <translation>فیلد کلاس نقشهٔ پلیگونی</translation>
  </message>
  <message>
   <source>Band of the second map</source>
   <translation>باند نقشهٔ دوم</translation>
  </message>
  <message>
   <source>Extra nodata codes of the second map</source>
   <translation>دیگر کدهای بدون دادهٔ نقشهٔ دوم</translation>
  </message>
  <message>
   <source>Class field of a second map of polygons</source>
   <translation>فیلد کلاس نقشهٔ پلیگونی دوم</translation>
  </message>
  <message>
   <source>Band of the reference raster</source>
   <translation>باند رستر مرجع</translation>
  </message>
  <message>
   <source>Extra nodata codes of the reference raster</source>
   <translation>دیگر کدهای بدون دادهٔ رستر مرجع</translation>
  </message>
  <message>
   <source>Class field of the reference polygons</source>
   <translation>فیلد کلاس پلیگون‌های مرجع</translation>
  </message>
  <message>
   <source>The band that holds the classes. The first, if not set.</source>
   <translation>باندی که کلاس‌ها را در خود دارد. اگر تعیین نشود، باند اول.</translation>
  </message>
  <message>
   <source>If not set, the field that the layer is styled by, or one named “class”.</source>
   <translation>اگر تعیین نشود، فیلدی که لایه با آن نمادگذاری شده، یا فیلدی به نام «class».</translation>
  </message>
  <message>
   <source>Codes to leave out besides the layer's own nodata, such as 0, 255. Write “none” to count every value, the layer's nodata too.</source>
   <translation>کدهایی که افزون بر مقدار بدون دادهٔ خود لایه کنار گذاشته می‌شوند، مانند 0, 255. برای شمردن همهٔ مقدارها، حتی مقدار بدون دادهٔ لایه، «none» بنویسید.</translation>
  </message>
  <message>
   <source>Longitude or X field of the absences</source>
   <translation>فیلد طول جغرافیایی یا X نقاط عدم حضور</translation>
  </message>
  <message>
   <source>Latitude or Y field of the absences</source>
   <translation>فیلد عرض جغرافیایی یا Y نقاط عدم حضور</translation>
  </message>
  <message>
   <source>Longitude or X field</source>
   <translation>فیلد طول جغرافیایی یا X</translation>
  </message>
  <message>
   <source>Latitude or Y field</source>
   <translation>فیلد عرض جغرافیایی یا Y</translation>
  </message>
  <message>
   <source>For a table without geometry, whose coordinates have unusual names.</source>
   <translation>برای جدول بدون هندسه که ستون‌های مختصاتش نام‌های نامعمول دارند.</translation>
  </message>
  <message>
   <source>Id field</source>
   <translation>فیلد شناسه</translation>
  </message>
  <message>
   <source>If not set, “id”, or else the row numbers.</source>
   <translation>اگر تعیین نشود، «id»، وگرنه شمارهٔ سطرها.</translation>
  </message>
  <message>
   <source>Needed only if the column has an unusual name.</source>
   <translation>تنها وقتی لازم است که ستون نام نامعمولی داشته باشد.</translation>
  </message>
  <message>
   <source>{table}: class field</source>
   <translation>{table}: فیلد کلاس</translation>
  </message>
  <message>
   <source>Only pixels whose centres lie in these polygons count.</source>
   <translation>فقط پیکسل‌هایی به حساب می‌آیند که مرکزشان درون این پلیگون‌ها باشد.</translation>
  </message>
  <message>
   <source>Area of interest</source>
   <translation>محدودهٔ مطالعه</translation>
  </message>
  <message>
   <source>Polygons to keep out of the study, such as training areas. The estimates then hold for the rest of the map.</source>
   <translation>پلیگون‌هایی که از مطالعه بیرون می‌مانند، مانند نمونه‌های تعلیمی. برآوردها آن‌گاه برای بقیهٔ نقشه معتبرند.</translation>
  </message>
  <message>
   <source>Areas to exclude</source>
   <translation>محدوده‌های مستثنا</translation>
  </message>
  <message>
   <source>Confidence level</source>
   <translation>سطح اطمینان</translation>
  </message>
  <message>
   <source>A fraction from 0.5 to 0.9999, such as 0.95.</source>
   <translation>کسری از ۰٫۵ تا ۰٫۹۹۹۹، مانند ۰٫۹۵.</translation>
  </message>
  <message>
   <source>Margin of error</source>
   <translation>حاشیهٔ خطا</translation>
  </message>
  <message>
   <source>Half the width of the interval, as a fraction such as 0.05.</source>
   <translation>نصف پهنای بازه، به صورت کسری مانند ۰٫۰۵.</translation>
  </message>
  <message>
   <source>Random seed</source>
   <translation>بذر تصادفی</translation>
  </message>
  <message>
   <source>The same seed repeats a run exactly. If not set, one is chosen and reported.</source>
   <translation>بذر یکسان اجرا را دقیقاً تکرار می‌کند. اگر تعیین نشود، بذری انتخاب و گزارش می‌شود.</translation>
  </message>
  <message>
   <source>Seed used</source>
   <translation>بذر به‌کاررفته</translation>
  </message>
  <message>
   <source>The points in random order, each carrying the design. Save them to a GeoPackage before labelling.</source>
   <translation>نقاط به ترتیب تصادفی، هر یک همراه با طرح نمونه‌گیری. پیش از برچسب‌زنی آن‌ها را در GeoPackage ذخیره کنید.</translation>
  </message>
  <message>
   <source>Language of the report</source>
   <translation>زبان گزارش</translation>
  </message>
  <message>
   <source>Field names and the JSON file are the same in every language.</source>
   <translation>نام فیلدها و فایل JSON در همهٔ زبان‌ها یکسان است.</translation>
  </message>
  <message>
   <source>Same as QGIS</source>
   <translation>همان زبان QGIS</translation>
  </message>
  <message>
   <source>Report</source>
   <translation>گزارش</translation>
  </message>
  <message>
   <source>One file that needs no network, ready to print.</source>
   <translation>یک فایل بی‌نیاز از شبکه و آمادهٔ چاپ.</translation>
  </message>
  <message>
   <source>Report as a document</source>
   <translation>گزارش به شکل سند</translation>
  </message>
  <message>
   <source>The same report, to edit in Word or LibreOffice.</source>
   <translation>همان گزارش، برای ویرایش در Word یا LibreOffice.</translation>
  </message>
  <message>
   <source>Tables as a workbook</source>
   <translation>جدول‌ها به شکل صفحه‌گسترده</translation>
  </message>
  <message>
   <source>One sheet for each table of the report, with numbers that are not rounded.</source>
   <translation>یک برگه برای هر جدول گزارش، با عددهای گردنشده.</translation>
  </message>
  <message>
   <source>Figures for print</source>
   <translation>شکل‌ها برای چاپ</translation>
  </message>
  <message>
   <source>Each figure of the report, as SVG and as PNG at 300 dpi.</source>
   <translation>هر شکل گزارش، با قالب SVG و PNG با ۳۰۰ dpi.</translation>
  </message>
  <message>
   <source>Results as JSON</source>
   <translation>نتایج به صورت JSON</translation>
  </message>
  <message>
   <source>Every figure at full precision, for scripts.</source>
   <translation>همهٔ اعداد با دقت کامل، برای اسکریپت‌ها.</translation>
  </message>
  <message>
   <source>this kind of destination is not supported</source>
   <translation>این نوع مقصد پشتیبانی نمی‌شود</translation>
  </message>
  <message>
   <source>it cannot be appended to another layer</source>
   <translation>نمی‌توان آن را به لایهٔ دیگری افزود</translation>
  </message>
  <message>
   <source>A layer, or a CSV or zip file from INPE or FIRMS as it was downloaded.</source>
   <translation>یک لایه، یا فایل CSV یا zip از INPE یا FIRMS همان‌گونه که دریافت شده است.</translation>
  </message>
  <message>
   <source>Image date</source>
   <translation>تاریخ تصویر</translation>
  </message>
  <message>
   <source>The day of the image that shows the burns. Only points in the window before it count.</source>
   <translation>روز تصویری که سوختگی‌ها را نشان می‌دهد. فقط نقاط بازهٔ زمانی پیش از آن به حساب می‌آیند.</translation>
  </message>
  <message>
   <source>Window (days)</source>
   <translation>بازهٔ زمانی (روز)</translation>
  </message>
  <message>
   <source>Whole UTC days before the image date. The image day itself is left out.</source>
   <translation>روزهای کامل UTC پیش از تاریخ تصویر. خود روز تصویر کنار گذاشته می‌شود.</translation>
  </message>
  <message>
   <source>Observed area</source>
   <translation>محدودهٔ مشاهده‌شده</translation>
  </message>
  <message>
   <source>Scene footprints without their clouds, perhaps with a date each. Points outside are left out, not counted as false.</source>
   <translation>محدودهٔ تصاویر بدون ابرها، در صورت لزوم هر یک با تاریخ خود. نقاط بیرون کنار گذاشته می‌شوند و کاذب شمرده نمی‌شوند.</translation>
  </message>
  <message>
   <source>Up to ten, in metres, separated by commas.</source>
   <translation>حداکثر ده شعاع، به متر، جداشده با ویرگول لاتین.</translation>
  </message>
  <message>
   <source>Use the two half-months before the image</source>
   <translation>استفاده از دو نیم‌ماه پیش از تصویر</translation>
  </message>
  <message>
   <source>In place of the window, as in the original protocol: for 19 October, 16 September to 15 October.</source>
   <translation>به جای بازهٔ زمانی، مانند پروتکل اصلی: برای ۱۹ اکتبر، از ۱۶ سپتامبر تا ۱۵ اکتبر.</translation>
  </message>
  <message>
   <source>Date field of the observed area</source>
   <translation>فیلد تاریخ محدودهٔ مشاهده‌شده</translation>
  </message>
  <message>
   <source>Each scene's date. If neither this nor the image date is set, a field of dates is looked for.</source>
   <translation>تاریخ هر تصویر. اگر نه این فیلد و نه تاریخ تصویر تعیین شود، یک فیلد تاریخ جست‌وجو می‌شود.</translation>
  </message>
  <message>
   <source>Date field of the fire points</source>
   <translation>فیلد تاریخ نقاط آتش</translation>
  </message>
  <message>
   <source>Found by itself in INPE and FIRMS files.</source>
   <translation>در فایل‌های INPE و FIRMS خودکار پیدا می‌شود.</translation>
  </message>
  <message>
   <source>Time field of the fire points</source>
   <translation>فیلد ساعت نقاط آتش</translation>
  </message>
  <message>
   <source>Where the time has a column of its own.</source>
   <translation>وقتی ساعت ستون جداگانه‌ای دارد.</translation>
  </message>
  <message>
   <source>Order of day and month</source>
   <translation>ترتیب روز و ماه</translation>
  </message>
  <message>
   <source>For dates such as 03/04/2022, where the column itself does not settle it.</source>
   <translation>برای تاریخ‌هایی مانند 03/04/2022، وقتی خود ستون تکلیف را روشن نمی‌کند.</translation>
  </message>
  <message>
   <source>Tell from the dates</source>
   <translation>تشخیص از روی تاریخ‌ها</translation>
  </message>
  <message>
   <source>Day first</source>
   <translation>اول روز</translation>
  </message>
  <message>
   <source>Month first</source>
   <translation>اول ماه</translation>
  </message>
  <message>
   <source>Circles</source>
   <translation>دایره‌ها</translation>
  </message>
  <message>
   <source>True geodesic circles of each radius around each point.</source>
   <translation>دایره‌های ژئودزیک با هر شعاع، گرد هر نقطه.</translation>
  </message>
  <message>
   <source>Group results by</source>
   <translation>گروه‌بندی نتایج بر حسب</translation>
  </message>
  <message>
   <source>Such as confidence or biome. The date field groups by month. If not set, by satellite.</source>
   <translation>مانند اطمینان یا زیست‌بوم. فیلد تاریخ بر حسب ماه گروه‌بندی می‌کند. اگر تعیین نشود، بر حسب ماهواره.</translation>
  </message>
  <message>
   <source>Share within the smallest radius</source>
   <translation>سهم درون کوچک‌ترین شعاع</translation>
  </message>
  <message>
   <source>Share within the largest radius</source>
   <translation>سهم درون بزرگ‌ترین شعاع</translation>
  </message>
  <message>
   <source>The classes are ordered</source>
   <translation>کلاس‌ها ترتیبی‌اند</translation>
  </message>
  <message>
   <source>Adds weighted kappa, for classes such as low, medium and high. Their codes, or a matrix's rows, give the order.</source>
   <translation>کاپای وزنی را برای کلاس‌هایی مانند کم، متوسط و زیاد می‌افزاید. ترتیب از کدها یا سطرهای ماتریس گرفته می‌شود.</translation>
  </message>
  <message>
   <source>Results by class</source>
   <translation>نتایج به تفکیک کلاس</translation>
  </message>
  <message>
   <source>A row for each class, which names the map. Merge the tables of a batch to compare maps or years.</source>
   <translation>یک ردیف برای هر کلاس، با نام نقشه. برای مقایسهٔ نقشه‌ها یا سال‌ها، جدول‌های یک اجرای دسته‌ای را ادغام کنید.</translation>
  </message>
  <message>
   <source>Overall accuracy</source>
   <translation>صحت کلی</translation>
  </message>
  <message>
   <source>Standard error of overall accuracy</source>
   <translation>خطای استاندارد صحت کلی</translation>
  </message>
  <message>
   <source>Lower limit of overall accuracy</source>
   <translation>حد پایین صحت کلی</translation>
  </message>
  <message>
   <source>Upper limit of overall accuracy</source>
   <translation>حد بالای صحت کلی</translation>
  </message>
  <message>
   <source>Kappa</source>
   <translation>ضریب کاپا</translation>
  </message>
  <message>
   <source>Quantity disagreement</source>
   <translation>عدم توافق کمی</translation>
  </message>
  <message>
   <source>Allocation disagreement</source>
   <translation>عدم توافق مکانی</translation>
  </message>
  <message>
   <source>“{label}” must be numbers separated by commas.</source>
   <translation>«{label}» باید اعدادی جداشده با ویرگول لاتین باشد.</translation>
  </message>
  <message>
   <source>“{name}” cannot be opened.</source>
   <translation>«{name}» باز نمی‌شود.</translation>
  </message>
  <message>
   <source>Seed: {seed}</source>
   <translation>بذر: {seed}</translation>
  </message>
  <message>
   <source>“{label}” is needed.</source>
   <translation>«{label}» لازم است.</translation>
  </message>
  <message>
   <source>A filter or a selection hides part of “{name}”, which would bias the result. Clear it. For a part of the map, use a region field or an area of interest.</source>
   <translation>یک فیلتر یا انتخاب، بخشی از «{name}» را پنهان کرده است و نتیجه را اریب می‌کند. آن را بردارید. برای بخشی از نقشه، از فیلد منطقه یا محدودهٔ مطالعه استفاده کنید.</translation>
  </message>
  <message>
   <source>“{name}” is a picture in red, green and blue, not a map of class codes. Use the raster that it was made from. If its bands do hold classes, choose one with {parameter}.</source>
   <translation>«{name}» تصویری سرخ و سبز و آبی است، نه نقشه‌ای از کدهای کلاس. رستری را به کار ببرید که این تصویر از آن ساخته شده است. اگر باندهایش کلاس دارند، یکی را با {parameter} برگزینید.</translation>
  </message>
  <message>
   <source>{name} has no effect without {other}. Give that, or leave this unset.</source>
   <translation>{name} بدون {other} اثری ندارد. آن را بدهید، یا این را خالی بگذارید.</translation>
  </message>
  <message>
   <source>{name} has no effect with {other} as it is. Change that, or leave this unset.</source>
   <translation>{name} با مقدار کنونی {other} اثری ندارد. آن را تغییر دهید، یا این را خالی بگذارید.</translation>
  </message>
  <message>
   <source>The output</source>
   <translation>خروجی</translation>
  </message>
  <message>
   <source>Points, a plain table such as a CSV file, or reference polygons whose pixels are all used.</source>
   <translation>نقاط، جدولی ساده مانند فایل CSV، یا پلیگون‌های مرجعی که همهٔ پیکسل‌هایشان به کار می‌رود.</translation>
  </message>
  <message>
   <source>Reference class field (needed unless MapProof drew the sample)</source>
   <translation>فیلد کلاس مرجع (لازم است، مگر آنکه MapProof نمونه را گرفته باشد)</translation>
  </message>
  <message>
   <source>The true class, as a code or a name. If not set, “ref_class”, “GrndTruth” or “reference”.</source>
   <translation>کلاس واقعی، به صورت کد یا نام. اگر تعیین نشود، «ref_class»، «GrndTruth» یا «reference».</translation>
  </message>
  <message>
   <source>Map (needed unless MapProof drew the sample)</source>
   <translation>نقشه (لازم است، مگر آنکه MapProof نمونه را گرفته باشد)</translation>
  </message>
  <message>
   <source>Gives each point's map class, and the class areas. A sample drawn by MapProof does not need it.</source>
   <translation>کلاس هر نقطه در نقشه و مساحت کلاس‌ها را می‌دهد. نمونه‌ای که MapProof برداشته به آن نیاز ندارد.</translation>
  </message>
  <message>
   <source>If not set, the class comes from the map at the point, or else from “map_class” or “Classified”.</source>
   <translation>اگر تعیین نشود، کلاس از نقشه در محل نقطه، وگرنه از «map_class» یا «Classified» گرفته می‌شود.</translation>
  </message>
  <message>
   <source>Matches</source>
   <translation>تطبیق‌ها</translation>
  </message>
  <message>
   <source>Where labels differ from the map's classes, or are misspelt: Forest = 1; Forrest = Forest; Water = 2. A run that needs them suggests them.</source>
   <translation>هنگامی که برچسب‌ها با کلاس‌های نقشه فرق دارند یا غلط املایی دارند: ⁦Forest = 1; Forrest = Forest; Water = 2⁩. اجرایی که به آن‌ها نیاز داشته باشد پیشنهادشان می‌کند.</translation>
  </message>
  <message>
   <source>How points from elsewhere were drawn</source>
   <translation>شیوهٔ انتخاب نقاط بیرونی</translation>
  </message>
  <message>
   <source>They are tested against the map, and get no areas if they are not random. A declared design is taken on trust.</source>
   <translation>این نقاط با نقشه آزموده می‌شوند و اگر تصادفی نباشند مساحتی نمی‌گیرند. طرح اعلام‌شده بی‌آزمون پذیرفته می‌شود.</translation>
  </message>
  <message>
   <source>Test them against the map</source>
   <translation>آزمودن با نقشه</translation>
  </message>
  <message>
   <source>At random or on a grid, over the whole map</source>
   <translation>تصادفی یا روی شبکه، در کل نقشه</translation>
  </message>
  <message>
   <source>At random within each class or stratum</source>
   <translation>تصادفی درون هر کلاس یا طبقه</translation>
  </message>
  <message>
   <source>At random, with a pixel's chance in proportion to its area</source>
   <translation>تصادفی، با شانس هر پیکسل متناسب با مساحت آن</translation>
  </message>
  <message>
   <source>Chosen by hand</source>
   <translation>انتخاب دستی</translation>
  </message>
  <message>
   <source>Stratum field</source>
   <translation>فیلد طبقه</translation>
  </message>
  <message>
   <source>The stratum that each point was drawn from, where that is not its map class. If not set, “stratum”.</source>
   <translation>طبقه‌ای که هر نقطه از آن برداشته شده، اگر همان کلاس نقشه نباشد. اگر تعیین نشود، «stratum».</translation>
  </message>
  <message>
   <source>Cluster field</source>
   <translation>فیلد خوشه</translation>
  </message>
  <message>
   <source>The photo, plot or polygon of each point, where points were drawn in groups.</source>
   <translation>عکس، پلات یا پلیگون هر نقطه، اگر نقاط گروهی برداشته شده باشند.</translation>
  </message>
  <message>
   <source>Pixel area field</source>
   <translation>فیلد مساحت پیکسل</translation>
  </message>
  <message>
   <source>The area of each point's pixel, where pixels differ but had the same chance. If not set, “unit_ha”, or else from the map.</source>
   <translation>مساحت پیکسل هر نقطه، وقتی پیکسل‌ها نابرابرند اما شانس یکسان داشته‌اند. اگر تعیین نشود، «unit_ha»، وگرنه از نقشه.</translation>
  </message>
  <message>
   <source>Region field</source>
   <translation>فیلد منطقه</translation>
  </message>
  <message>
   <source>Adds results for each region, such as a state or a biome.</source>
   <translation>نتایج هر منطقه، مانند استان یا زیست‌بوم، را می‌افزاید.</translation>
  </message>
  <message>
   <source>Regions, as polygons</source>
   <translation>منطقه‌ها، به شکل چندضلعی</translation>
  </message>
  <message>
   <source>In place of a region field. With the map, each region also shows its mapped area.</source>
   <translation>به جای فیلد منطقه. با نقشه، هر منطقه مساحت نقشه‌ای خود را هم نشان می‌دهد.</translation>
  </message>
  <message>
   <source>Field of the regions' names</source>
   <translation>فیلد نام منطقه‌ها</translation>
  </message>
  <message>
   <source>If not set, “name”, or the layer's only text field.</source>
   <translation>اگر تعیین نشود، «name»، یا تنها فیلد متنی لایه.</translation>
  </message>
  <message>
   <source>CRS of a table's coordinates</source>
   <translation>سیستم مختصات جدول</translation>
  </message>
  <message>
   <source>If not set, degrees are taken as WGS 84, and other coordinates as the map's.</source>
   <translation>اگر تعیین نشود، درجه‌ها WGS 84 و دیگر مختصات در سیستم نقشه فرض می‌شوند.</translation>
  </message>
  <message>
   <source>Unit of those areas</source>
   <translation>یکای این مساحت‌ها</translation>
  </message>
  <message>
   <source>Without a known unit, areas are reported as shares.</source>
   <translation>اگر یکا معلوم نباشد، مساحت‌ها به صورت سهم گزارش می‌شوند.</translation>
  </message>
  <message>
   <source>Tell from the column's name</source>
   <translation>تشخیص از نام ستون</translation>
  </message>
  <message>
   <source>Hectares</source>
   <translation>هکتار</translation>
  </message>
  <message>
   <source>Square kilometres</source>
   <translation>کیلومتر مربع</translation>
  </message>
  <message>
   <source>Square metres</source>
   <translation>متر مربع</translation>
  </message>
  <message>
   <source>Field of the classes' names</source>
   <translation>فیلد نام کلاس‌ها</translation>
  </message>
  <message>
   <source>If not set, “name”.</source>
   <translation>اگر تعیین نشود، «name».</translation>
  </message>
  <message>
   <source>Areas of the classes or strata</source>
   <translation>مساحت کلاس‌ها یا طبقات</translation>
  </message>
  <message>
   <source>A table with the columns “class” (or “stratum”) and “area_ha”, such as “Class areas” makes.</source>
   <translation>جدولی با ستون‌های «class» (یا «stratum») و «area_ha»، مانند خروجی «مساحت کلاس‌ها».</translation>
  </message>
  <message>
   <source>area field</source>
   <translation>فیلد مساحت</translation>
  </message>
  <message>
   <source>Estimate for the sampled area only</source>
   <translation>برآورد فقط برای محدودهٔ نمونه‌گیری‌شده</translation>
  </message>
  <message>
   <source>Go on although some strata have no labelled point. The report then says what area is not covered.</source>
   <translation>با وجود طبقاتی که نقطهٔ برچسب‌خورده ندارند ادامه می‌دهد. گزارش آن‌گاه می‌گوید چه مساحتی پوشش داده نشده است.</translation>
  </message>
  <message>
   <source>A table with the columns “class” and “new_class”. It applies to map and reference; the strata stay as drawn.</source>
   <translation>جدولی با ستون‌های «class» و «new_class». بر نقشه و مرجع اعمال می‌شود؛ طبقات نمونه‌گیری تغییر نمی‌کنند.</translation>
  </message>
  <message>
   <source>The reference's classes on the map</source>
   <translation>کلاس‌های مرجع در نقشه</translation>
  </message>
  <message>
   <source>For a reference with its own codes: its class under “class”, and the map's code or name under “new_class”. Classes with the same name need no row.</source>
   <translation>برای مرجعی با کدهای خودش: کلاس آن زیر «class» و کد یا نام نقشه زیر «new_class». کلاس‌های هم‌نام به سطر نیاز ندارند.</translation>
  </message>
  <message>
   <source>Ground outside the reference is</source>
   <translation>زمین بیرون از مرجع</translation>
  </message>
  <message>
   <source>Around a reference of one class, such as burn scars, the area of interest counts as the other class.</source>
   <translation>پیرامون مرجع تک‌کلاسی، مانند لکه‌های سوختگی، محدودهٔ مطالعه کلاس دیگر به شمار می‌آید.</translation>
  </message>
  <message>
   <source>Tell from the reference</source>
   <translation>تشخیص از مرجع</translation>
  </message>
  <message>
   <source>Unknown, and left out</source>
   <translation>نامعلوم است و کنار گذاشته می‌شود</translation>
  </message>
  <message>
   <source>Of the other class</source>
   <translation>از کلاس دیگر است</translation>
  </message>
  <message>
   <source>Gives each point's true class, in place of a field.</source>
   <translation>کلاس واقعی هر نقطه را، به جای یک فیلد، می‌دهد.</translation>
  </message>
  <message>
   <source>sample, sampling, validation, accuracy assessment, ground truth</source>
   <translation>نمونه، نمونه‌گیری، اعتبارسنجی، ارزیابی صحت، ارزیابی دقت، واقعیت زمینی</translation>
  </message>
  <message>
   <source>labels, interpretation, reference data, validation, ground truth</source>
   <translation>برچسب، تفسیر، دادهٔ مرجع، اعتبارسنجی، واقعیت زمینی</translation>
  </message>
  <message>
   <source>accuracy assessment, validation, ground truth, classification, land cover</source>
   <translation>ارزیابی صحت، ارزیابی دقت، اعتبارسنجی، واقعیت زمینی، طبقه‌بندی، پوشش اراضی</translation>
  </message>
  <message>
   <source>fire, hotspot, active fire, burned area, burn scar, validation, FIRMS, INPE</source>
   <translation>آتش، آتش‌سوزی، نقطهٔ داغ، مساحت سوخته، اعتبارسنجی، FIRMS، INPE</translation>
  </message>
  <message>
   <source>soil cover, canopy cover, crop residue, straw, green cover, photo</source>
   <translation>پوشش خاک، تاج‌پوشش، بقایای گیاهی، کاه، پوشش سبز، عکس</translation>
  </message>
  <message>
   <source>area, hectares, pixel count, statistics</source>
   <translation>مساحت، هکتار، شمارش پیکسل، آمار</translation>
  </message>
  <message>
   <source>how many points, margin of error, allocation, Olofsson, Cochran</source>
   <translation>چند نقطه، حاشیهٔ خطا، تخصیص، Olofsson، کوکران</translation>
  </message>
  <message>
   <source>stratified, random points, strata, deforestation, Olofsson</source>
   <translation>طبقه‌بندی‌شده، نقاط تصادفی، طبقه، جنگل‌زدایی، Olofsson</translation>
  </message>
  <message>
   <source>simple random, systematic, grid, random points</source>
   <translation>تصادفی ساده، سیستماتیک، شبکه، نقاط تصادفی</translation>
  </message>
  <message>
   <source>change map, transition matrix, cross-tabulation, deforestation</source>
   <translation>نقشهٔ تغییرات، ماتریس انتقال، جدول متقاطع، جنگل‌زدایی</translation>
  </message>
  <message>
   <source>Collect Earth Online, plots, export</source>
   <translation>Collect Earth Online، پلات، خروجی</translation>
  </message>
  <message>
   <source>time series, chips, Sentinel-2, Landsat, STAC, NDVI</source>
   <translation>سری زمانی، برش تصویر، Sentinel-2، لندست، STAC، NDVI</translation>
  </message>
  <message>
   <source>team, interpreters, blind copies, overlap</source>
   <translation>گروه، مفسران، نسخهٔ کور، هم‌پوشانی</translation>
  </message>
  <message>
   <source>interpreters, agreement, consensus, Fleiss</source>
   <translation>مفسران، توافق، اجماع، Fleiss</translation>
  </message>
  <message>
   <source>confusion matrix, error matrix, kappa, adjusted area, GPS points, Olofsson</source>
   <translation>ماتریس درهم‌ریختگی، ماتریس خطا، کاپا، مساحت تعدیل‌شده، نقاط GPS، Olofsson</translation>
  </message>
  <message>
   <source>area estimation, change, deforestation, annual rate, activity data, REDD+</source>
   <translation>برآورد مساحت، تغییر، جنگل‌زدایی، نرخ سالانه، دادهٔ فعالیت، REDD+</translation>
  </message>
  <message>
   <source>confusion matrix, error matrix, kappa, Olofsson</source>
   <translation>ماتریس درهم‌ریختگی، ماتریس خطا، کاپا، Olofsson</translation>
  </message>
  <message>
   <source>confusion matrix, kappa, reference raster, cross-tabulation</source>
   <translation>ماتریس درهم‌ریختگی، کاپا، رستر مرجع، جدول متقاطع</translation>
  </message>
  <message>
   <source>McNemar, difference, significance, two classifiers</source>
   <translation>مک‌نمار، اختلاف، معناداری، دو طبقه‌بند</translation>
  </message>
  <message>
   <source>ROC, AUC, threshold, susceptibility, species distribution</source>
   <translation>ROC، AUC، آستانه، حساسیت، پراکنش گونه</translation>
  </message>
  <message>
   <source>sample, circles, visual check</source>
   <translation>نمونه، دایره، بررسی چشمی</translation>
  </message>
  <message>
   <source>distance, commission, omission, MODIS, VIIRS</source>
   <translation>فاصله، خطای اضافه، خطای حذف، MODIS، VIIRS</translation>
  </message>
  <message>
   <source>report, verdicts, mosaics</source>
   <translation>گزارش، داوری، موزاییک</translation>
  </message>
  <message>
   <source>training, neural network</source>
   <translation>آموزش، شبکهٔ عصبی</translation>
  </message>
  <message>
   <source>classification, Canopeo, percent cover</source>
   <translation>طبقه‌بندی، Canopeo، درصد پوشش</translation>
  </message>
  <message>
   <source>Gather imagery</source>
   <translation>گردآوری تصاویر</translation>
  </message>
  <message>
   <source>Cuts a strip of dated chips and a cloud-masked time series for every point, into one GeoPackage that the labelling dock shows offline.</source>
   <translation>برای هر نقطه نواری از برش‌های تاریخ‌دار و یک سری زمانی بدون ابر را در یک GeoPackage می‌گذارد که پنل برچسب‌زنی آن را بدون اینترنت نشان می‌دهد.</translation>
  </message>
  <message>
   <source>It reads your own dated rasters, or a STAC catalogue such as those of Sentinel-2 and Landsat, which need no account. After a cancel or a dropped connection, run it again to go on.</source>
   <translation>رسترهای تاریخ‌دار خودتان یا یک کاتالوگ STAC مانند کاتالوگ‌های Sentinel-2 و Landsat را می‌خواند که به حساب کاربری نیاز ندارند. پس از لغو یا قطع اتصال، دوباره اجرا کنید تا ادامه یابد.</translation>
  </message>
  <message>
   <source>Nothing goes to the network unless you choose a catalogue. If you do, the places of your points are sent to it.</source>
   <translation>تا کاتالوگی انتخاب نکنید، چیزی به شبکه فرستاده نمی‌شود. اگر انتخاب کنید، مکان نقاط شما به آن فرستاده می‌شود.</translation>
  </message>
  <message>
   <source>Any points. A fire sample gets chips as wide as its circles.</source>
   <translation>هر نقاطی. نمونهٔ آتش برش‌هایی به پهنای دایره‌هایش می‌گیرد.</translation>
  </message>
  <message>
   <source>Your own dated rasters</source>
   <translation>رسترهای تاریخ‌دار خودتان</translation>
  </message>
  <message>
   <source>One file a date, or one band a date, with the date in its name.</source>
   <translation>برای هر تاریخ یک فایل یا یک باند، با تاریخ در نام آن.</translation>
  </message>
  <message>
   <source>Or a ready catalogue</source>
   <translation>یا یک کاتالوگ آماده</translation>
  </message>
  <message>
   <source>The places of the points are sent to it.</source>
   <translation>مکان نقاط به آن فرستاده می‌شود.</translation>
  </message>
  <message>
   <source>None</source>
   <translation>هیچ‌کدام</translation>
  </message>
  <message>
   <source>First date</source>
   <translation>نخستین تاریخ</translation>
  </message>
  <message>
   <source>A catalogue needs both dates. With neither, a fire point gets the 60 days on each side of it.</source>
   <translation>کاتالوگ به هر دو تاریخ نیاز دارد. بدون آن‌ها، نقطهٔ آتش ۶۰ روز پیش و پس از خود را می‌گیرد.</translation>
  </message>
  <message>
   <source>Last date</source>
   <translation>آخرین تاریخ</translation>
  </message>
  <message>
   <source>That day is included.</source>
   <translation>آن روز هم شامل می‌شود.</translation>
  </message>
  <message>
   <source>Scenes to take from a catalogue</source>
   <translation>صحنه‌هایی که از کاتالوگ گرفته می‌شوند</translation>
  </message>
  <message>
   <source>Fewer scenes are quicker to fetch. The clearest is the one with the least cloud overall.</source>
   <translation>صحنه‌های کمتر زودتر دریافت می‌شوند. صاف‌ترین صحنه آن است که در کل کمترین ابر را دارد.</translation>
  </message>
  <message>
   <source>All</source>
   <translation>همه</translation>
  </message>
  <message>
   <source>The clearest of each month</source>
   <translation>صاف‌ترین صحنهٔ هر ماه</translation>
  </message>
  <message>
   <source>The clearest of each quarter</source>
   <translation>صاف‌ترین صحنهٔ هر سه ماه</translation>
  </message>
  <message>
   <source>The clearest of each year</source>
   <translation>صاف‌ترین صحنهٔ هر سال</translation>
  </message>
  <message>
   <source>Chips in true colour</source>
   <translation>برش‌ها با رنگ طبیعی</translation>
  </message>
  <message>
   <source>Otherwise they show short-wave infrared, near infrared and red, where the images have those.</source>
   <translation>در غیر این صورت، اگر تصاویر داشته باشند، فروسرخ موج‌کوتاه، فروسرخ نزدیک و قرمز را نشان می‌دهند.</translation>
  </message>
  <message>
   <source>Another STAC catalogue</source>
   <translation>کاتالوگ STAC دیگر</translation>
  </message>
  <message>
   <source>The web address of its root. The places of the points are sent to it.</source>
   <translation>نشانی وب ریشهٔ آن. مکان نقاط به آن فرستاده می‌شود.</translation>
  </message>
  <message>
   <source>Collection</source>
   <translation>مجموعه</translation>
  </message>
  <message>
   <source>Its id in that catalogue, such as “landsat-c2-l2”.</source>
   <translation>شناسهٔ آن در کاتالوگ، مانند «landsat-c2-l2».</translation>
  </message>
  <message>
   <source>Most cloud in a scene (%)</source>
   <translation>بیشترین ابر در یک صحنه (٪)</translation>
  </message>
  <message>
   <source>Cloudier scenes of a catalogue are not fetched. If not set, all are.</source>
   <translation>صحنه‌های ابری‌تر کاتالوگ دریافت نمی‌شوند. اگر تعیین نشود، همه دریافت می‌شوند.</translation>
  </message>
  <message>
   <source>Bands</source>
   <translation>باندها</translation>
  </message>
  <message>
   <source>Parted by commas. For your rasters, the name of each band in order, such as: red, nir, swir22, scl. For a catalogue, the bands to read.</source>
   <translation>جداشده با ویرگول. برای رسترهای خودتان، نام هر باند به ترتیب، مانند: red, nir, swir22, scl. برای کاتالوگ، باندهایی که خوانده می‌شوند.</translation>
  </message>
  <message>
   <source>Dates of the rasters</source>
   <translation>تاریخ رسترها</translation>
  </message>
  <message>
   <source>Where their names have none: one for each file or each band, parted by commas.</source>
   <translation>اگر در نام‌ها نباشد: برای هر فایل یا هر باند یک تاریخ، جداشده با ویرگول.</translation>
  </message>
  <message>
   <source>Scale factor</source>
   <translation>ضریب مقیاس</translation>
  </message>
  <message>
   <source>Stored values are multiplied by it, in place of the images' own.</source>
   <translation>مقادیر ذخیره‌شده به جای ضریب خود تصاویر در آن ضرب می‌شوند.</translation>
  </message>
  <message>
   <source>Offset</source>
   <translation>جابه‌جایی</translation>
  </message>
  <message>
   <source>Added after the scale factor.</source>
   <translation>پس از ضریب مقیاس افزوده می‌شود.</translation>
  </message>
  <message>
   <source>Width of a chip</source>
   <translation>پهنای هر برش</translation>
  </message>
  <message>
   <source>In pixels of the image. An even number gains one.</source>
   <translation>بر حسب پیکسل تصویر. به عدد زوج یکی افزوده می‌شود.</translation>
  </message>
  <message>
   <source>Imagery</source>
   <translation>تصاویر</translation>
  </message>
  <message>
   <source>Save it beside the sample, where the dock finds it. Skip it to get the series alone.</source>
   <translation>آن را کنار نمونه ذخیره کنید تا پنل پیدایش کند. برای گرفتن تنها سری زمانی، از آن بگذرید.</translation>
  </message>
  <message>
   <source>Time series</source>
   <translation>سری زمانی</translation>
  </message>
  <message>
   <source>A row for each clear value: id, date, band and value.</source>
   <translation>برای هر مقدار بدون ابر یک ردیف: id، date، band و value.</translation>
  </message>
  <message>
   <source>Points with imagery</source>
   <translation>نقاط دارای تصویر</translation>
  </message>
  <message>
   <source>Points with none</source>
   <translation>نقاط بدون تصویر</translation>
  </message>
  <message>
   <source>Dates</source>
   <translation>تاریخ‌ها</translation>
  </message>
  <message>
   <source>Scenes that could not be read</source>
   <translation>صحنه‌هایی که خوانده نشدند</translation>
  </message>
  <message>
   <source>A filter or a selection hides part of “{name}”, which gets no imagery.</source>
   <translation>یک فیلتر یا انتخاب، بخشی از «{name}» را پنهان کرده است و آن بخش تصویری نمی‌گیرد.</translation>
  </message>
  <message>
   <source>Give your own RASTERS, choose a PRESET, or give a CATALOG and its COLLECTION.</source>
   <translation>RASTERS خودتان را بدهید، یک PRESET انتخاب کنید، یا یک CATALOG و COLLECTION آن را بدهید.</translation>
  </message>
  <message>
   <source>Accuracy report from a matrix</source>
   <translation>گزارش ارزیابی صحت از روی ماتریس</translation>
  </message>
  <message>
   <source>Makes the accuracy report from a confusion matrix that you already have.</source>
   <translation>گزارش ارزیابی صحت را از ماتریس خطایی که دارید می‌سازد.</translation>
  </message>
  <message>
   <source>Type the counts, or paste them from a spreadsheet, with or without class names and totals. Tables from ArcGIS, SCP, GRASS, Earth Engine and the Orfeo ToolBox are read as they are.</source>
   <translation>شمارش‌ها را بنویسید یا از صفحه‌گسترده بچسبانید، با نام کلاس‌ها و جمع‌ها یا بدون آن‌ها. جدول‌های ArcGIS، SCP، GRASS، Earth Engine و Orfeo ToolBox همان‌گونه که هستند خوانده می‌شوند.</translation>
  </message>
  <message>
   <source>Give the mapped area of each class too, unless every pixel had the same chance of being sampled.</source>
   <translation>مساحت نقشه‌ای هر کلاس را هم بدهید، مگر آن‌که همهٔ پیکسل‌ها شانس برابری برای انتخاب داشته باشند.</translation>
  </message>
  <message>
   <source>Matrix</source>
   <translation>ماتریس</translation>
  </message>
  <message>
   <source>One row a line, or rows parted by semicolons: 45 5; 20 80</source>
   <translation>هر سطر در یک خط، یا سطرها جداشده با نقطه‌ویرگول: ⁦45 5; 20 80⁩</translation>
  </message>
  <message>
   <source>Matrix file</source>
   <translation>فایل ماتریس</translation>
  </message>
  <message>
   <source>A CSV file, a spreadsheet or a DBF table, in place of a typed matrix.</source>
   <translation>فایل CSV، صفحه‌گسترده یا جدول DBF، به جای ماتریس تایپ‌شده.</translation>
  </message>
  <message>
   <source>The rows are</source>
   <translation>سطرها نشان‌دهندهٔ</translation>
  </message>
  <message>
   <source>Earth Engine and scikit-learn put the reference in rows. A file that says so itself is believed.</source>
   <translation>در Earth Engine و scikit-learn مرجع در سطرهاست. اگر خود فایل چنین بگوید، همان پذیرفته می‌شود.</translation>
  </message>
  <message>
   <source>The map</source>
   <translation>نقشه</translation>
  </message>
  <message>
   <source>The reference</source>
   <translation>مرجع</translation>
  </message>
  <message>
   <source>Mapped areas (ha)</source>
   <translation>مساحت‌های نقشه‌ای (هکتار)</translation>
  </message>
  <message>
   <source>One number a class, in the order of the matrix, parted by spaces: 1200 5400</source>
   <translation>یک عدد برای هر کلاس، به ترتیب ماتریس، جداشده با فاصله: ⁦1200 5400⁩</translation>
  </message>
  <message>
   <source>Merge labels</source>
   <translation>ادغام برچسب‌ها</translation>
  </message>
  <message>
   <source>Joins labels back to a sample by id, from interpreters' copies or from Collect Earth Online.</source>
   <translation>برچسب‌ها را از نسخه‌های مفسران یا از Collect Earth Online بر پایهٔ شناسه به نمونه می‌پیوندد.</translation>
  </message>
  <message>
   <source>Each point takes the majority's label. Ties stay empty and are marked as disputed, which the labelling dock can filter for. The report says how well the interpreters agree.</source>
   <translation>هر نقطه برچسب اکثریت را می‌گیرد. نقاط با آرای برابر خالی می‌مانند و مورد اختلاف علامت می‌خورند تا در پنل برچسب‌زنی فیلتر شوند. گزارش میزان توافق مفسران را نشان می‌دهد.</translation>
  </message>
  <message>
   <source>Every question of a form is merged, and who said what is kept in “ref_said”.</source>
   <translation>همهٔ پرسش‌های فرم ادغام می‌شوند و پاسخ هر کس در «ref_said» می‌ماند.</translation>
  </message>
  <message>
   <source>The sample as it was drawn. It is not changed.</source>
   <translation>نمونه، همان‌گونه که برداشته شد. تغییری نمی‌کند.</translation>
  </message>
  <message>
   <source>Labelled copies</source>
   <translation>نسخه‌های برچسب‌خورده</translation>
  </message>
  <message>
   <source>One layer or table an interpreter, or a download of sample data from Collect Earth Online.</source>
   <translation>یک لایه یا جدول برای هر مفسر، یا دادهٔ نمونه‌های دریافت‌شده از Collect Earth Online.</translation>
  </message>
  <message>
   <source>Label field</source>
   <translation>فیلد برچسب</translation>
  </message>
  <message>
   <source>If not set, “ref_class”, “verdict”, or the survey's only question.</source>
   <translation>اگر تعیین نشود، «ref_class»، «verdict»، یا تنها پرسش پرسش‌نامه.</translation>
  </message>
  <message>
   <source>Id field of the copies</source>
   <translation>فیلد شناسهٔ رونوشت‌ها</translation>
  </message>
  <message>
   <source>If not set, “id” or “plotid”.</source>
   <translation>اگر تعیین نشود، «id» یا «plotid».</translation>
  </message>
  <message>
   <source>Interpreter field</source>
   <translation>فیلد مفسر</translation>
  </message>
  <message>
   <source>Where one copy holds the labels of several people. If not set, “email”.</source>
   <translation>وقتی یک رونوشت برچسب‌های چند نفر را دارد. اگر تعیین نشود، «email».</translation>
  </message>
  <message>
   <source>The sample with the merged labels, and the votes in “ref_votes”.</source>
   <translation>نمونه با برچسب‌های ادغام‌شده، و آرا در «ref_votes».</translation>
  </message>
  <message>
   <source>Every vote</source>
   <translation>همهٔ رأی‌ها</translation>
  </message>
  <message>
   <source>A row for each point, question and interpreter.</source>
   <translation>برای هر نقطه، پرسش و مفسر یک ردیف.</translation>
  </message>
  <message>
   <source>Agreement</source>
   <translation>توافق</translation>
  </message>
  <message>
   <source>Labelled</source>
   <translation>برچسب‌خورده</translation>
  </message>
  <message>
   <source>Disputed</source>
   <translation>مورد اختلاف</translation>
  </message>
  <message>
   <source>ROC curve and AUC</source>
   <translation>منحنی ROC و AUC</translation>
  </message>
  <message>
   <source>Shows how well a susceptibility or probability raster ranks the places where something occurred.</source>
   <translation>نشان می‌دهد رستر حساسیت یا احتمال، نقاط وقوع را تا چه اندازه خوب رتبه‌بندی می‌کند.</translation>
  </message>
  <message>
   <source>Higher scores must mean more likely. Without absence points, the whole map is the background. Use occurrences that the model was not fitted to.</source>
   <translation>امتیاز بالاتر باید به معنای احتمال بیشتر باشد. بدون نقاط عدم وقوع، کل نقشه پس‌زمینه است. نقاط وقوعی را به کار ببرید که مدل با آن‌ها برازش نشده است.</translation>
  </message>
  <message>
   <source>Scores</source>
   <translation>امتیازها</translation>
  </message>
  <message>
   <source>A raster of susceptibility, probability or any index.</source>
   <translation>رستر حساسیت، احتمال یا هر شاخص دیگر.</translation>
  </message>
  <message>
   <source>Occurrence points</source>
   <translation>نقاط وقوع</translation>
  </message>
  <message>
   <source>Where it happened: a layer, or a table with coordinates.</source>
   <translation>محل‌های وقوع: یک لایه، یا جدولی با مختصات.</translation>
  </message>
  <message>
   <source>Absence points</source>
   <translation>نقاط عدم وقوع</translation>
  </message>
  <message>
   <source>Where it is known not to have happened.</source>
   <translation>محل‌هایی که می‌دانیم پدیده در آن‌ها رخ نداده است.</translation>
  </message>
  <message>
   <source>Band of the scores</source>
   <translation>باند امتیازها</translation>
  </message>
  <message>
   <source>Extra nodata values of the scores</source>
   <translation>مقدارهای بدون دادهٔ اضافی امتیازها</translation>
  </message>
  <message>
   <source>Area under the curve</source>
   <translation>سطح زیر منحنی</translation>
  </message>
  <message>
   <source>Lower limit of the AUC</source>
   <translation>حد پایین AUC</translation>
  </message>
  <message>
   <source>Upper limit of the AUC</source>
   <translation>حد بالای AUC</translation>
  </message>
  <message>
   <source>Best threshold</source>
   <translation>بهترین آستانه</translation>
  </message>
  <message>
   <source>Sample size</source>
   <translation>حجم نمونه</translation>
  </message>
  <message>
   <source>Works out how many points you need, and writes a paragraph that says why.</source>
   <translation>شمار نقاط لازم را حساب می‌کند و پاراگرافی در توضیح آن می‌نویسد.</translation>
  </message>
  <message>
   <source>With a map, it also shares the points among the classes, and shows the standard errors to expect. Give its table to “Stratified random points”.</source>
   <translation>اگر نقشه بدهید، نقاط را میان کلاس‌ها هم تقسیم می‌کند و خطاهای استاندارد مورد انتظار را نشان می‌دهد. جدول آن را به «نقاط تصادفی طبقه‌بندی‌شده» بدهید.</translation>
  </message>
  <message>
   <source>For one class's area, give the map and name the class. To learn how many more points a labelled sample needs, and where, give that sample.</source>
   <translation>برای مساحت یک کلاس، نقشه را بدهید و کلاس را نام ببرید. برای دانستن اینکه نمونهٔ برچسب‌خورده چند نقطهٔ دیگر و در کجا می‌خواهد، آن نمونه را بدهید.</translation>
  </message>
  <message>
   <source>Method</source>
   <translation>روش</translation>
  </message>
  <message>
   <source>Binomial aims at overall accuracy, and multinomial at all classes at once. The others need a map. Naming a class chooses the last.</source>
   <translation>روش دوجمله‌ای برای صحت کلی است و چندجمله‌ای برای همهٔ کلاس‌ها با هم. روش‌های دیگر به نقشه نیاز دارند. نام بردن از یک کلاس، روش آخر را برمی‌گزیند.</translation>
  </message>
  <message>
   <source>Binomial</source>
   <translation>دوجمله‌ای</translation>
  </message>
  <message>
   <source>Multinomial</source>
   <translation>چندجمله‌ای</translation>
  </message>
  <message>
   <source>Stratified (Olofsson)</source>
   <translation>طبقه‌بندی‌شده (Olofsson)</translation>
  </message>
  <message>
   <source>Area of one class, with the classes as strata</source>
   <translation>مساحت یک کلاس، با کلاس‌ها به عنوان طبقه</translation>
  </message>
  <message>
   <source>Area of one class, with strata aimed at it</source>
   <translation>مساحت یک کلاس، با طبقه‌های هدف‌گیری‌شده برای آن</translation>
  </message>
  <message>
   <source>Expected accuracy</source>
   <translation>صحت مورد انتظار</translation>
  </message>
  <message>
   <source>A fraction, such as 0.85. If you have no idea, 0.5 is safest.</source>
   <translation>کسری مانند ۰٫۸۵. اگر حدسی ندارید، ۰٫۵ مطمئن‌ترین است.</translation>
  </message>
  <message>
   <source>Its code or name. The margin is then a fraction of that class's area.</source>
   <translation>کد یا نام آن. حاشیهٔ خطا آن‌گاه کسری از مساحت همان کلاس است.</translation>
  </message>
  <message>
   <source>Sample to top up</source>
   <translation>نمونه برای تکمیل</translation>
  </message>
  <message>
   <source>A stratified sample that MapProof drew. The plan keeps its points, and learns from its labels.</source>
   <translation>نمونه‌ای طبقه‌بندی‌شده که MapProof گرفته است. طرح، نقاط آن را نگه می‌دارد و از برچسب‌هایش می‌آموزد.</translation>
  </message>
  <message>
   <source>For a short list, such as fire points: fewer are then needed.</source>
   <translation>برای فهرستی کوتاه، مانند نقاط آتش: در این حالت نقاط کمتری لازم است.</translation>
  </message>
  <message>
   <source>Target standard error</source>
   <translation>خطای استاندارد هدف</translation>
  </message>
  <message>
   <source>For the stratified method, in place of the margin. Olofsson and others use 0.01.</source>
   <translation>برای روش طبقه‌بندی‌شده، به جای حاشیهٔ خطا. Olofsson و همکاران ۰٫۰۱ را به کار می‌برند.</translation>
  </message>
  <message>
   <source>Expected producer's accuracy of that class</source>
   <translation>صحت تولیدکنندهٔ مورد انتظار آن کلاس</translation>
  </message>
  <message>
   <source>If not set, the same as its user's accuracy.</source>
   <translation>اگر تعیین نشود، برابر با صحت کاربر آن.</translation>
  </message>
  <message>
   <source>Number of classes</source>
   <translation>شمار کلاس‌ها</translation>
  </message>
  <message>
   <source>For the multinomial method without a map.</source>
   <translation>برای روش چندجمله‌ای بدون نقشه.</translation>
  </message>
  <message>
   <source>Class share nearest to a half</source>
   <translation>نزدیک‌ترین سهم کلاس به یک‌دوم</translation>
  </message>
  <message>
   <source>For the multinomial method. If not set, it comes from the map, or is 0.5.</source>
   <translation>برای روش چندجمله‌ای. اگر تعیین نشود، از نقشه گرفته می‌شود یا ۰٫۵ است.</translation>
  </message>
  <message>
   <source>Allocation table</source>
   <translation>جدول تخصیص</translation>
  </message>
  <message>
   <source>The points for each class. It needs a map or a sample.</source>
   <translation>نقاط هر کلاس. به نقشه یا نمونه نیاز دارد.</translation>
  </message>
  <message>
   <source>Size before rounding</source>
   <translation>حجم پیش از گرد کردن</translation>
  </message>
  <message>
   <source>Margin achieved</source>
   <translation>حاشیهٔ خطای به‌دست‌آمده</translation>
  </message>
  <message>
   <source>Points still to draw</source>
   <translation>نقاطی که هنوز باید گرفته شوند</translation>
  </message>
  <message>
   <source>Simple random or systematic points</source>
   <translation>نقاط تصادفی ساده یا سیستماتیک</translation>
  </message>
  <message>
   <source>Draws pixels with equal chances from the whole map, at random or on a grid.</source>
   <translation>پیکسل‌ها را با شانس برابر از کل نقشه، به‌طور تصادفی یا روی شبکه، برمی‌دارد.</translation>
  </message>
  <message>
   <source>Rare classes get few points or none this way. To judge them, draw stratified points instead.</source>
   <translation>در این روش کلاس‌های کمیاب نقاط کمی می‌گیرند یا هیچ. برای ارزیابی آن‌ها نقاط طبقه‌بندی‌شده بردارید.</translation>
  </message>
  <message>
   <source>Number of points</source>
   <translation>شمار نقاط</translation>
  </message>
  <message>
   <source>Up to a million. A grid gives about this many.</source>
   <translation>تا یک میلیون. شبکه تقریباً همین تعداد را می‌دهد.</translation>
  </message>
  <message>
   <source>Pattern</source>
   <translation>الگو</translation>
  </message>
  <message>
   <source>A grid starts at a random place, and spreads the points evenly.</source>
   <translation>شبکه از جایی تصادفی آغاز می‌شود و نقاط را یکنواخت پخش می‌کند.</translation>
  </message>
  <message>
   <source>Random</source>
   <translation>تصادفی</translation>
  </message>
  <message>
   <source>Systematic grid</source>
   <translation>شبکهٔ سیستماتیک</translation>
  </message>
  <message>
   <source>Split a sample among interpreters</source>
   <translation>تقسیم نمونه میان مفسران</translation>
  </message>
  <message>
   <source>Gives each interpreter a random share of the points, in a copy that does not show the map's class.</source>
   <translation>به هر مفسر سهمی تصادفی از نقاط می‌دهد، در نسخه‌ای که کلاس نقشه را نشان نمی‌دهد.</translation>
  </message>
  <message>
   <source>Some points go to two people, who cannot tell which. “Merge labels” joins the copies back to the sample, and measures agreement on those points.</source>
   <translation>برخی نقاط به دو نفر می‌رسد که نمی‌دانند کدام‌اند. «ادغام برچسب‌ها» نسخه‌ها را به نمونه برمی‌گرداند و توافق را در آن نقاط می‌سنجد.</translation>
  </message>
  <message>
   <source>Interpreters</source>
   <translation>مفسران</translation>
  </message>
  <message>
   <source>Their names, parted by commas.</source>
   <translation>نام آن‌ها، جداشده با ویرگول.</translation>
  </message>
  <message>
   <source>Overlap</source>
   <translation>هم‌پوشانی</translation>
  </message>
  <message>
   <source>The fraction of the points that two people label, such as 0.2.</source>
   <translation>کسری از نقاط که دو نفر برچسب می‌زنند، مانند ۰٫۲.</translation>
  </message>
  <message>
   <source>A second look</source>
   <translation>بازبینی</translation>
  </message>
  <message>
   <source>For a merged sample: only the disputed or flagged points, mixed with as many that agreed. Each goes to someone who has not seen it.</source>
   <translation>برای نمونهٔ ادغام‌شده: تنها نقاط مورد اختلاف یا علامت‌خورده، آمیخته با همان تعداد نقطهٔ مورد توافق. هر نقطه به کسی می‌رسد که آن را ندیده است.</translation>
  </message>
  <message>
   <source>Folder for the copies</source>
   <translation>پوشهٔ نسخه‌ها</translation>
  </message>
  <message>
   <source>One GeoPackage an interpreter.</source>
   <translation>برای هر مفسر یک GeoPackage.</translation>
  </message>
  <message>
   <source>Shared points</source>
   <translation>نقاط مشترک</translation>
  </message>
  <message numerus="yes">
   <source>{name}: {count} points, in {file}</source>
   <translation>
    <numerusform>{name}: {count} نقطه، در {file}</numerusform>
   </translation>
  </message>
  <message>
   <source>Stratified random points</source>
   <translation>نقاط تصادفی طبقه‌بندی‌شده</translation>
  </message>
  <message>
   <source>Draws a random sample of pixels from each class of a map.</source>
   <translation>از هر کلاس نقشه نمونه‌ای تصادفی از پیکسل‌ها برمی‌دارد.</translation>
  </message>
  <message>
   <source>Every pixel of a class has the same chance, and none is drawn twice. Each point carries its stratum and that stratum's area, so the accuracy report needs nothing but this layer.</source>
   <translation>همهٔ پیکسل‌های یک کلاس شانس برابر دارند و هیچ‌کدام دو بار برداشته نمی‌شود. هر نقطه طبقه و مساحت طبقهٔ خود را به همراه دارد، پس گزارش ارزیابی صحت جز این لایه چیزی نمی‌خواهد.</translation>
  </message>
  <message>
   <source>If one class's area is what matters, name that class. The points then go where the map is most likely wrong about it, and each label is worth about two.</source>
   <translation>اگر مساحت یک کلاس اهمیت دارد، آن کلاس را نام ببرید. نقاط آن‌گاه به جایی می‌روند که خطای نقشه دربارهٔ آن محتمل‌تر است و هر برچسب ارزش حدود دو برچسب را دارد.</translation>
  </message>
  <message>
   <source>Next, fill in “ref_class” with the labelling dock or in the attribute table, and run “Accuracy report”.</source>
   <translation>سپس «ref_class» را در پنل برچسب‌زنی یا جدول ویژگی پر کنید و «گزارش ارزیابی صحت» را اجرا کنید.</translation>
  </message>
  <message>
   <source>In all, up to a million. If not set, 500, or as many as it takes to give each class its minimum.</source>
   <translation>در مجموع، تا یک میلیون. اگر تعیین نشود، ۵۰۰، یا هر تعداد که برای رساندن هر کلاس به حداقلش لازم است.</translation>
  </message>
  <message>
   <source>Its code or name. Classes are split by distance to its edge, and the points are shared for the most precise estimate of its area.</source>
   <translation>کد یا نام آن. کلاس‌ها بر پایهٔ فاصله تا لبهٔ آن تقسیم می‌شوند و نقاط برای دقیق‌ترین برآورد مساحت آن توزیع می‌شوند.</translation>
  </message>
  <message>
   <source>A table with the columns “class” and “points”, as “Sample size” makes. If given, it is used.</source>
   <translation>جدولی با ستون‌های «class» و «points»، مانند خروجی «حجم نمونه». اگر داده شود، همان به کار می‌رود.</translation>
  </message>
  <message>
   <source>points field</source>
   <translation>فیلد تعداد نقاط</translation>
  </message>
  <message>
   <source>An earlier stratified sample of this map. Its points and labels are kept, and count toward the number.</source>
   <translation>نمونهٔ طبقه‌بندی‌شدهٔ پیشین از همین نقشه. نقاط و برچسب‌هایش حفظ می‌شوند و جزو شمار کل‌اند.</translation>
  </message>
  <message>
   <source>Allocation</source>
   <translation>تخصیص</translation>
  </message>
  <message>
   <source>How the points are shared among the classes. The default gives rare classes enough to be judged.</source>
   <translation>شیوهٔ تقسیم نقاط میان کلاس‌ها. حالت پیش‌فرض به کلاس‌های کمیاب نقطهٔ کافی برای ارزیابی می‌دهد.</translation>
  </message>
  <message>
   <source>Minimum distance between points (m)</source>
   <translation>حداقل فاصلهٔ نقاط (متر)</translation>
  </message>
  <message>
   <source>Not needed for valid estimates. Points are drawn from a lattice that wide, so a small class may get few.</source>
   <translation>برای برآورد معتبر لازم نیست. نقاط از شبکه‌ای با همین فاصله انتخاب می‌شوند، پس کلاس کوچک شاید نقاط کمی بگیرد.</translation>
  </message>
  <message>
   <source>Train a soil-cover classifier</source>
   <translation>آموزش طبقه‌بند پوشش خاک</translation>
  </message>
  <message>
   <source>Teaches the soil-cover classifier your straw, or plants that the built-in network misses.</source>
   <translation>کاه شما، یا گیاهانی را که شبکهٔ داخلی نمی‌یابد، به طبقه‌بند پوشش خاک می‌آموزد.</translation>
  </message>
  <message>
   <source>Mark about 40 pure spots, such as 20 of straw, 10 of green plants and 10 of soil. Spread them over three or more photos in different light, and put each spot's photo in a field named “image”. Each photo is then validated by a network that was not trained on it.</source>
   <translation>حدود ۴۰ محل خالص را علامت بزنید، مثلاً ۲۰ کاه، ۱۰ گیاه سبز و ۱۰ خاک. آن‌ها را روی سه عکس یا بیشتر با نور متفاوت پخش کنید و عکس هر محل را در فیلدی به نام «image» بنویسید. سپس هر عکس با شبکه‌ای اعتبارسنجی می‌شود که روی آن آموزش ندیده است.</translation>
  </message>
  <message>
   <source>For the recipe of Varella et al. (2002), set the input to green/red.</source>
   <translation>برای روش Varella و همکاران (۲۰۰۲)، ورودی را سبز به قرمز بگذارید.</translation>
  </message>
  <message>
   <source>Photo</source>
   <translation>عکس</translation>
  </message>
  <message>
   <source>A colour photo or an orthomosaic.</source>
   <translation>عکس رنگی یا ارتوموزائیک.</translation>
  </message>
  <message>
   <source>More photos</source>
   <translation>عکس‌های بیشتر</translation>
  </message>
  <message>
   <source>Any others that have spots on them.</source>
   <translation>هر عکس دیگری که محل علامت‌خورده دارد.</translation>
  </message>
  <message>
   <source>Training points or polygons</source>
   <translation>نقاط یا پلیگون‌های تعلیمی</translation>
  </message>
  <message>
   <source>Drawn on the photo, each with a class.</source>
   <translation>رسم‌شده روی عکس، هر یک با یک کلاس.</translation>
  </message>
  <message>
   <source>Class field</source>
   <translation>فیلد کلاس</translation>
  </message>
  <message>
   <source>Every class but bare soil counts as cover.</source>
   <translation>هر کلاسی جز خاک لخت پوشش به شمار می‌آید.</translation>
  </message>
  <message>
   <source>Photo field</source>
   <translation>فیلد عکس</translation>
  </message>
  <message>
   <source>The file name of each spot's photo. If not set, a field named “image” or “photo”. Photos that lie in different places need none.</source>
   <translation>نام فایل عکس هر محل. اگر تعیین نشود، فیلدی به نام «image» یا «photo». عکس‌هایی که در جاهای متفاوت قرار دارند به آن نیاز ندارند.</translation>
  </message>
  <message>
   <source>The class of bare soil</source>
   <translation>کلاس خاک لخت</translation>
  </message>
  <message>
   <source>As it is written in the class field.</source>
   <translation>همان‌طور که در فیلد کلاس نوشته شده است.</translation>
  </message>
  <message>
   <source>The classes of green plants</source>
   <translation>کلاس‌های گیاه سبز</translation>
  </message>
  <message>
   <source>Separated by commas. Other classes of cover are then straw. If not set, each is known by its name or its colour.</source>
   <translation>با ویرگول جدا کنید. دیگر کلاس‌های پوشش کاه به شمار می‌آیند. اگر تعیین نشود، هر کلاس از نام یا رنگش شناخته می‌شود.</translation>
  </message>
  <message>
   <source>Input</source>
   <translation>ورودی</translation>
  </message>
  <message>
   <source>Green/red is the paper's recipe. Colour ratios start from nothing, and give only the sum of green and straw.</source>
   <translation>سبز به قرمز روش مقاله است. نسبت‌های رنگی از صفر آغاز می‌کنند و فقط مجموع سبز و کاه را می‌دهند.</translation>
  </message>
  <message>
   <source>Whichever ratios validate better</source>
   <translation>هر نسبتی که اعتبارسنجی بهتری دارد</translation>
  </message>
  <message>
   <source>green/red</source>
   <translation>سبز/قرمز</translation>
  </message>
  <message>
   <source>green/red and blue/red</source>
   <translation>سبز/قرمز و آبی/قرمز</translation>
  </message>
  <message>
   <source>What the built-in network sees and knows</source>
   <translation>آنچه شبکهٔ داخلی می‌بیند و می‌داند</translation>
  </message>
  <message>
   <source>Try five architectures</source>
   <translation>آزمودن پنج معماری</translation>
  </message>
  <message>
   <source>Keeps the one with the least validation error. It takes five times as long.</source>
   <translation>معماری با کمترین خطای اعتبارسنجی را نگه می‌دارد. پنج برابر زمان می‌برد.</translation>
  </message>
  <message>
   <source>Validation points or polygons</source>
   <translation>نقاط یا پلیگون‌های اعتبارسنجی</translation>
  </message>
  <message>
   <source>With the same fields. If not set, the photos are held out in turn, or on a single photo each quarter of its blocks.</source>
   <translation>با همان فیلدها. اگر تعیین نشود، عکس‌ها به‌نوبت کنار گذاشته می‌شوند، یا در یک عکس تنها، هر یک‌چهارم بلوک‌های آن.</translation>
  </message>
  <message>
   <source>Validation photo</source>
   <translation>عکس اعتبارسنجی</translation>
  </message>
  <message>
   <source>The photo that they were drawn on, if it is another.</source>
   <translation>عکسی که روی آن رسم شده‌اند، اگر عکس دیگری است.</translation>
  </message>
  <message>
   <source>Neurons in the first hidden layer</source>
   <translation>نورون‌های لایهٔ پنهان اول</translation>
  </message>
  <message>
   <source>The paper's best is 20.</source>
   <translation>بهترین مقدار در مقاله ۲۰ است.</translation>
  </message>
  <message>
   <source>Neurons in the second hidden layer</source>
   <translation>نورون‌های لایهٔ پنهان دوم</translation>
  </message>
  <message>
   <source>The paper's best is 10.</source>
   <translation>بهترین مقدار در مقاله ۱۰ است.</translation>
  </message>
  <message>
   <source>Epochs</source>
   <translation>دوره‌ها</translation>
  </message>
  <message>
   <source>Passes over the training blocks.</source>
   <translation>شمار گذرها از بلوک‌های تعلیمی.</translation>
  </message>
  <message>
   <source>Random starts</source>
   <translation>شروع‌های تصادفی</translation>
  </message>
  <message>
   <source>The one with the least training error is kept.</source>
   <translation>شروعی که کمترین خطای آموزش را دارد نگه داشته می‌شود.</translation>
  </message>
  <message>
   <source>Most blocks a class</source>
   <translation>حداکثر بلوک‌های هر کلاس</translation>
  </message>
  <message>
   <source>Where there are more, this many are drawn at random.</source>
   <translation>اگر بیشتر باشد، این تعداد به‌طور تصادفی برداشته می‌شود.</translation>
  </message>
  <message>
   <source>The trained network, as JSON.</source>
   <translation>شبکهٔ آموزش‌دیده، به صورت JSON.</translation>
  </message>
  <message>
   <source>Training error</source>
   <translation>خطای آموزش</translation>
  </message>
  <message>
   <source>Validation error</source>
   <translation>خطای اعتبارسنجی</translation>
  </message>
  <message>
   <source>Validation blocks right</source>
   <translation>بلوک‌های اعتبارسنجی درست</translation>
  </message>
  <message>
   <source>Verify fire points against burn evidence</source>
   <translation>راستی‌آزمایی نقاط آتش با نشانه‌های سوختگی</translation>
  </message>
  <message>
   <source>Measures how far each satellite fire point is from burn evidence, and how many lie within each radius.</source>
   <translation>فاصلهٔ هر نقطهٔ آتش ماهواره‌ای تا نشانهٔ سوختگی و شمار نقاط درون هر شعاع را اندازه می‌گیرد.</translation>
  </message>
  <message>
   <source>Distances are geodesic, to the nearest edge, and zero inside. Each rate stands beside that of random points, since in a much-burned landscape chance alone confirms many.</source>
   <translation>فاصله‌ها ژئودزیک و تا نزدیک‌ترین لبه‌اند و در درون صفرند. هر نرخ کنار نرخ نقاط تصادفی می‌آید، چون در سرزمینی پرسوختگی شانس به‌تنهایی نقاط بسیاری را تأیید می‌کند.</translation>
  </message>
  <message>
   <source>MCD64A1 and AQ1km are built from fire points, so they flatter the result. Scars mapped from Landsat or Sentinel-2 do not.</source>
   <translation>محصولات MCD64A1 و AQ1km از نقاط آتش ساخته شده‌اند، پس نتیجه را به‌طور کاذب بالا می‌برند. سوختگی‌های استخراج‌شده از لندست یا سنتینل‑۲ چنین نیستند.</translation>
  </message>
  <message>
   <source>Burn evidence</source>
   <translation>نشانه‌های سوختگی</translation>
  </message>
  <message>
   <source>Scar polygons, field points, or a raster: a burned mask, burn dates, or an index such as dNBR.</source>
   <translation>پلیگون‌های سوختگی، نقاط میدانی، یا رستر: ماسک سوختگی، تاریخ‌های سوختن یا شاخصی مانند dNBR.</translation>
  </message>
  <message>
   <source>More burn evidence</source>
   <translation>شواهد سوختگی بیشتر</translation>
  </message>
  <message>
   <source>Such as the other months of a season. Each file speaks for its own ground and days.</source>
   <translation>مانند ماه‌های دیگر یک فصل. هر فایل برای زمین و روزهای خودش معتبر است.</translation>
  </message>
  <message>
   <source>Date field of the evidence</source>
   <translation>فیلد تاریخ نشانه‌ها</translation>
  </message>
  <message>
   <source>Each feature then confirms only the points of its own period. It is found by itself in AQ30m, AQ1km, MTBS, NIFC and EFFIS.</source>
   <translation>آن‌گاه هر عارضه تنها نقاط دورهٔ خودش را تأیید می‌کند. در AQ30m، AQ1km، MTBS، NIFC و EFFIS خودکار پیدا می‌شود.</translation>
  </message>
  <message>
   <source>Those dates are</source>
   <translation>نوع آن تاریخ‌ها</translation>
  </message>
  <message>
   <source>An image looks back over the window. A burn date matches within the tolerance, and a month matches its days.</source>
   <translation>تصویر بازهٔ زمانی پیش از خود را در بر می‌گیرد. تاریخ سوختن در حد رواداری، و ماه برای روزهای خودش معتبر است.</translation>
  </message>
  <message>
   <source>Image dates</source>
   <translation>تاریخ تصویر</translation>
  </message>
  <message>
   <source>Burn dates</source>
   <translation>تاریخ سوختن</translation>
  </message>
  <message>
   <source>Months</source>
   <translation>ماه</translation>
  </message>
  <message>
   <source>Tolerance of burn dates (days)</source>
   <translation>رواداری تاریخ سوختن (روز)</translation>
  </message>
  <message>
   <source>Either side of the burn date.</source>
   <translation>پیش و پس از تاریخ سوختن.</translation>
  </message>
  <message>
   <source>An evidence raster holds</source>
   <translation>محتوای رستر نشانه‌ها</translation>
  </message>
  <message>
   <source>In a mask or in burn dates, values above 0 are burned, 0 is unburned, and negative values are unobserved.</source>
   <translation>در ماسک و تاریخ‌های سوختن، مقدار بالای ۰ سوخته، ۰ نسوخته و مقدار منفی مشاهده‌نشده است.</translation>
  </message>
  <message>
   <source>Tell from its values</source>
   <translation>تشخیص از روی مقادیر</translation>
  </message>
  <message>
   <source>A burned mask</source>
   <translation>ماسک سوختگی</translation>
  </message>
  <message>
   <source>An index</source>
   <translation>شاخص</translation>
  </message>
  <message>
   <source>Burn dates as days of the year</source>
   <translation>تاریخ سوختن به صورت روز سال</translation>
  </message>
  <message>
   <source>Months of burning, from 1 to 12</source>
   <translation>ماه سوختن، از ۱ تا ۱۲</translation>
  </message>
  <message>
   <source>Threshold of the index</source>
   <translation>آستانهٔ شاخص</translation>
  </message>
  <message>
   <source>Pixels at or above it are burned, such as 0.1 for dNBR.</source>
   <translation>پیکسل‌های برابر یا بالاتر از آن سوخته‌اند، مانند ۰٫۱ برای dNBR.</translation>
  </message>
  <message>
   <source>Year of an evidence raster</source>
   <translation>سال رستر شواهد</translation>
  </message>
  <message>
   <source>If not set, from the file's name, or else from the points.</source>
   <translation>اگر تعیین نشود، از نام فایل، وگرنه از نقاط.</translation>
  </message>
  <message>
   <source>Band of the evidence raster</source>
   <translation>باند رستر نشانه‌ها</translation>
  </message>
  <message>
   <source>For the random points that give the chance rate.</source>
   <translation>برای نقاط تصادفی که نرخ شانس را می‌دهند.</translation>
  </message>
  <message>
   <source>Verified points</source>
   <translation>نقاط راستی‌آزمایی‌شده</translation>
  </message>
  <message>
   <source>Every point, with “dist_m” and “ring”. Both are empty past the largest radius, and where “left_out” gives a reason.</source>
   <translation>همهٔ نقاط، با «dist_m» و «ring». هر دو فراتر از بزرگ‌ترین شعاع، و جایی که «left_out» دلیلی می‌آورد، خالی‌اند.</translation>
  </message>
  <message>
   <source>Scars that no point detected</source>
   <translation>سوختگی‌هایی که هیچ نقطه‌ای آشکار نکرد</translation>
  </message>
  <message>
   <source>Those with no fire point within the largest radius.</source>
   <translation>سوختگی‌هایی که درون بزرگ‌ترین شعاع نقطهٔ آتشی ندارند.</translation>
  </message>
  <message>
   <source>Chance rate within the largest radius</source>
   <translation>نرخ شانس درون بزرگ‌ترین شعاع</translation>
  </message>
  <message>
   <source>Share of scars missed</source>
   <translation>سهم سوختگی‌های جاافتاده</translation>
  </message>
  <message>
   <source>QGIS has lost the definition of a layer's CRS. Assign that CRS to it again.</source>
   <translation>QGIS تعریف سامانهٔ مختصات یکی از لایه‌ها را از دست داده است. همان سامانه را دوباره به آن بدهید.</translation>
  </message>
  <message>
   <source>“{name}” has over {most} distinct values, so they cannot be classes. Reclassify it first.</source>
   <translation>«{name}» بیش از {most} مقدار متمایز دارد، پس این مقادیر نمی‌توانند کلاس باشند. نخست آن را بازطبقه‌بندی کنید.</translation>
  </message>
  <message>
   <source>The name “{name}” belongs to several classes of the map ({codes}). Use their codes instead.</source>
   <translation>نام «{name}» از آنِ چند کلاس نقشه است ({codes}). کدهای آن‌ها را به کار ببرید.</translation>
  </message>
  <message>
   <source>The map's CRS is not of the Earth, so its areas cannot be measured.</source>
   <translation>سیستم مختصات نقشه مربوط به زمین نیست، پس مساحت‌هایش را نمی‌توان اندازه گرفت.</translation>
  </message>
  <message>
   <source>“{name}” and “{other}” have no pixels in common. Check their CRSs.</source>
   <translation>«{name}» و «{other}» پیکسل مشترکی ندارند. سیستم مختصات آن‌ها را بررسی کنید.</translation>
  </message>
  <message>
   <source>The polygons of “{name}” are too thin for their extent to be crossed with another map. Run each part of it by itself, or rasterize it with small pixels.</source>
   <translation>چندضلعی‌های «{name}» نسبت به گستره‌شان باریک‌تر از آن‌اند که با نقشهٔ دیگری تلاقی داده شوند. هر بخش را جداگانه اجرا کنید، یا آن را با پیکسل‌های کوچک رستری کنید.</translation>
  </message>
  <message>
   <source>“{name}” has no pixels with a class in the area studied.</source>
   <translation>«{name}» در محدودهٔ مطالعه پیکسل دارای کلاس ندارد.</translation>
  </message>
  <message>
   <source>The result hangs on whether {value} in “{name}” is a value or stands for no data. Set {parameter} to {value} to leave it out, or to “none” to count every value.</source>
   <translation>نتیجه به این بستگی دارد که {value} در «{name}» یک مقدار است یا نشانهٔ نبود داده. برای کنار گذاشتنش {parameter} را {value} بگذارید، یا برای شمردن همهٔ مقدارها «none».</translation>
  </message>
  <message>
   <source>“{name}” misses the map, and one of the two has no CRS. Assign it.</source>
   <translation>«{name}» روی نقشه نمی‌افتد و یکی از این دو سیستم مختصات ندارد. آن را تعیین کنید.</translation>
  </message>
  <message>
   <source>Rasters are written as GeoTIFF. End “{name}” with .tif.</source>
   <translation>رسترها به صورت GeoTIFF نوشته می‌شوند. پسوند «{name}» را tif بگذارید.</translation>
  </message>
  <message>
   <source>“{name}” holds shares from 0 to 1, and also {value}. Declare that value as nodata.</source>
   <translation>«{name}» سهم‌هایی از ۰ تا ۱ دارد و {value} را هم دارد. آن مقدار را بدون داده اعلام کنید.</translation>
  </message>
  <message>
   <source>“{name}” is empty.</source>
   <translation>«{name}» خالی است.</translation>
  </message>
  <message>
   <source>“{name}” is a web or virtual layer, whose pixels cannot be counted. Export it to a GeoTIFF first.</source>
   <translation>«{name}» لایهٔ وب یا مجازی است و پیکسل‌هایش را نمی‌توان شمرد. نخست از آن خروجی GeoTIFF بگیرید.</translation>
  </message>
  <message>
   <source>“{name}” has no band {band}.</source>
   <translation>«{name}» باند {band} ندارد.</translation>
  </message>
  <message>
   <source>“{name}” is placed by control points only. Warp it first.</source>
   <translation>«{name}» فقط با نقاط کنترل زمین‌مرجع شده است. نخست آن را بازنمونه‌برداری (Warp) کنید.</translation>
  </message>
  <message>
   <source>Only one of the two maps has a CRS, so they cannot be laid over each other.</source>
   <translation>فقط یکی از دو نقشه سیستم مختصات دارد، پس نمی‌توان آن‌ها را روی هم گذاشت.</translation>
  </message>
  <message>
   <source>“{name}” cannot be read, and may be damaged or incomplete: {cause}</source>
   <translation>«{name}» خوانده نمی‌شود و شاید آسیب‌دیده یا ناقص باشد: {cause}</translation>
  </message>
  <message>
   <source>“{name}” holds values such as {value}, which are not class codes. Reclassify a continuous raster first, or declare the value as nodata.</source>
   <translation>«{name}» مقادیری مانند {value} دارد که کد کلاس نیستند. رستر پیوسته را نخست بازطبقه‌بندی کنید، یا این مقدار را بدون داده اعلام کنید.</translation>
  </message>
  <message>
   <source>it is a folder</source>
   <translation>این مسیر یک پوشه است</translation>
  </message>
  <message>
   <source>it is read-only, or locked by another program</source>
   <translation>فقط‌خواندنی است یا برنامهٔ دیگری آن را قفل کرده است</translation>
  </message>
  <message>
   <source>it would replace “{other}”</source>
   <translation>جای «{other}» را می‌گرفت</translation>
  </message>
  <message>
   <source>it would have no CRS. Choose a GeoPackage.</source>
   <translation>بدون سامانهٔ مختصات می‌ماند. GeoPackage را برگزینید.</translation>
  </message>
  <message>
   <source>the positions</source>
   <translation>موقعیت‌ها</translation>
  </message>
  <message>
   <source>not all rows were stored. The disk may be full, or the format unable to hold them.</source>
   <translation>همهٔ سطرها ذخیره نشدند. شاید دیسک پر باشد یا این قالب نتواند آن‌ها را نگه دارد.</translation>
  </message>
  <message>
   <source>“{name}” cannot be written: {cause}</source>
   <translation>«{name}» نوشته نمی‌شود: {cause}</translation>
  </message>
  <message>
   <source>it is open in QGIS or in another program, or you may not write there. Close it, or choose another output.</source>
   <translation>در QGIS یا برنامهٔ دیگری باز است، یا اجازهٔ نوشتن در آنجا را ندارید. آن را ببندید یا خروجی دیگری برگزینید.</translation>
  </message>
  <message>
   <source>{cause}. The disk may be full, or the file locked.</source>
   <translation>{cause}. شاید دیسک پر یا فایل قفل باشد.</translation>
  </message>
  <message>
   <source>a plain table needs a format such as CSV or GeoPackage</source>
   <translation>جدول بدون هندسه به قالبی مانند CSV یا GeoPackage نیاز دارد</translation>
  </message>
  <message>
   <source>“{column}” holds letters that {encoding} lacks</source>
   <translation>«{column}» حروفی دارد که در {encoding} نیست</translation>
  </message>
  <message>
   <source>its format would alter “{column}”. Choose a GeoPackage.</source>
   <translation>قالب آن «{column}» را تغییر می‌داد. GeoPackage را برگزینید.</translation>
  </message>
  <message>
   <source>its ending is not one of {formats}</source>
   <translation>پسوند آن هیچ‌یک از این‌ها نیست: {formats}</translation>
  </message>
  <message>
   <source>“{value}” in {where} is not a date. Write dates as 2022-04-13.</source>
   <translation>«{value}» در {where} تاریخ نیست. تاریخ‌ها را میلادی و مانند ⁦2022-04-13⁩ بنویسید.</translation>
  </message>
  <message>
   <source>The dates in {where}, such as “{value}”, could start with the day or with the month. Set the order of day and month, or write them as 2022-04-13.</source>
   <translation>تاریخ‌های {where}، مانند «{value}»، ممکن است با روز یا با ماه آغاز شوند. ترتیب روز و ماه را تعیین کنید، یا آن‌ها را مانند ⁦2022-04-13⁩ بنویسید.</translation>
  </message>
  <message>
   <source>“{name}” holds several tables with the same columns: {tables}. Add the one that you mean as a layer, or give its path as {path}</source>
   <translation>«{name}» چند جدول با ستون‌های یکسان دارد: {tables}. جدول مورد نظر را به صورت لایه بیفزایید، یا مسیرش را چنین بدهید: {path}</translation>
  </message>
  <message>
   <source>A row of “{name}” has more cells than there are column names: {row}. Put quotes around cells that hold the separator.</source>
   <translation>سطری از «{name}» بیش از شمار نام ستون‌ها خانه دارد: {row}. خانه‌های دارای جداکننده را در علامت نقل‌قول بگذارید.</translation>
  </message>
  <message>
   <source>“{value}” in {where} is not a whole number of 0 or more.</source>
   <translation>«{value}» در {where} عدد صحیح نامنفی نیست.</translation>
  </message>
  <message>
   <source>“{value}” in {where} is not a number of 0 or more.</source>
   <translation>«{value}» در {where} عدد نامنفی نیست.</translation>
  </message>
  <message>
   <source>“{value}” in {where} could have decimals or a thousands separator. Write the numbers without thousands separators, or with another number of decimals.</source>
   <translation>«{value}» در {where} ممکن است اعشار یا جداکنندهٔ هزارگان داشته باشد. اعداد را بدون جداکنندهٔ هزارگان، یا با شمار دیگری از رقم‌های اعشار بنویسید.</translation>
  </message>
  <message>
   <source>“{name}” cannot be read as a table: {cause}</source>
   <translation>«{name}» را نمی‌توان به صورت جدول خواند: {cause}</translation>
  </message>
  <message>
   <source>“{name}” has {rows} rows, and the limit is {most}. Split it.</source>
   <translation>«{name}» {rows} سطر دارد و حد مجاز {most} است. آن را تقسیم کنید.</translation>
  </message>
  <message>
   <source>“{name}” must be a polygon layer.</source>
   <translation>«{name}» باید لایهٔ پلیگونی باشد.</translation>
  </message>
  <message>
   <source>“{name}” needs a column named “{column}”, or one chosen by {parameters}. Its columns are: {columns}.</source>
   <translation>«{name}» به ستونی با نام «{column}»، یا ستونی که با {parameters} برگزیده شود، نیاز دارد. ستون‌های آن: {columns}.</translation>
  </message>
  <message>
   <source>“{name}” needs a column named “{column}”. Its columns are: {columns}.</source>
   <translation>«{name}» به ستونی به نام «{column}» نیاز دارد. ستون‌های آن: {columns}.</translation>
  </message>
  <message>
   <source>Letters in {where} could not be read. Set the layer's encoding under Properties, Source, or save the file as UTF-8.</source>
   <translation>حروفی در {where} خوانده نشد. کدگذاری لایه را در بخش منبع از ویژگی‌ها تعیین کنید، یا فایل را با UTF-8 ذخیره کنید.</translation>
  </message>
  <message>
   <source>the column “{column}” of “{name}”</source>
   <translation>ستون «{column}» از «{name}»</translation>
  </message>
  <message>
   <source>“{name}” has its own geometry. Leave the coordinate fields unset.</source>
   <translation>«{name}» هندسهٔ خودش را دارد. فیلدهای مختصات را خالی بگذارید.</translation>
  </message>
  <message>
   <source>Choose both coordinate columns of “{name}”, or neither.</source>
   <translation>هر دو ستون مختصات «{name}» را برگزینید، یا هیچ‌کدام را.</translation>
  </message>
  <message>
   <source>“{name}” must hold a single point in each feature.</source>
   <translation>هر عارضهٔ «{name}» باید فقط یک نقطه داشته باشد.</translation>
  </message>
  <message>
   <source>The layers in “{name}” differ in kind or in CRS. Give one of them.</source>
   <translation>لایه‌های «{name}» در نوع یا سیستم مختصات فرق دارند. یکی از آن‌ها را بدهید.</translation>
  </message>
  <message>
   <source>“{name}” is not UTF-8 text. Save it again as “CSV UTF-8”.</source>
   <translation>«{name}» متن UTF-8 نیست. آن را دوباره با قالب «CSV UTF-8» ذخیره کنید.</translation>
  </message>
  <message>
   <source>“{name}” cannot be read as a table, perhaps because a quote is never closed: {cause}</source>
   <translation>«{name}» به صورت جدول خوانده نمی‌شود، شاید چون گیومه‌ای بسته نشده است: {cause}</translation>
  </message>
  <message>
   <source>A quote in “{name}” is never closed, and hides the rows after it. Close or remove the one before: {text}</source>
   <translation>گیومه‌ای در «{name}» بسته نشده است و سطرهای پس از خود را پنهان می‌کند. گیومهٔ پیش از این متن را ببندید یا بردارید: {text}</translation>
  </message>
  <message>
   <source>English</source>
   <translation>فارسی</translation>
  </message>
  <message>
   <source>n/a</source>
   <translation>نامعین</translation>
  </message>
  <message>
   <source>{number}%</source>
   <translation>{number}٪</translation>
  </message>
  <message>
   <source>, </source>
   <translation>، </translation>
  </message>
  <message>
   <source>“{name}” is being edited. Save or discard the edits, and turn editing off.</source>
   <translation>«{name}» در حال ویرایش است. تغییرات را ذخیره یا رد کنید و ویرایش را خاموش کنید.</translation>
  </message>
  <message>
   <source>Labelling would write over these fields of “{name}”: {columns}. Rename them first.</source>
   <translation>برچسب‌زنی این فیلدهای «{name}» را بازنویسی می‌کرد: {columns}. نخست نام آن‌ها را عوض کنید.</translation>
  </message>
  <message>
   <source>Point {number}</source>
   <translation>نقطهٔ {number}</translation>
  </message>
  <message>
   <source>The interpreter could not tell</source>
   <translation>مفسر نتوانست تشخیص دهد</translation>
  </message>
  <message>
   <source>Seen {time} UTC</source>
   <translation>زمان مشاهده: {time} به وقت جهانی</translation>
  </message>
  <message>
   <source>Votes: {votes}</source>
   <translation>آرا: {votes}</translation>
  </message>
  <message>
   <source>Map: {name}</source>
   <translation>نقشه: {name}</translation>
  </message>
  <message>
   <source>Enter gives the year of the chip</source>
   <translation>Enter سال برش را ثبت می‌کند</translation>
  </message>
  <message>
   <source>Class</source>
   <translation>کلاس</translation>
  </message>
  <message>
   <source>{question}: {answer}</source>
   <translation>{question}: {answer}</translation>
  </message>
  <message>
   <source>Add the classes first, under “Set up”.</source>
   <translation>نخست کلاس‌ها را از «تنظیم» بیفزایید.</translation>
  </message>
  <message>
   <source>Labels will go to a new field, “{field}”. To go on with “{other}” instead, press Stop and choose it.</source>
   <translation>برچسب‌ها به فیلد تازهٔ «{field}» می‌روند. برای ادامه با «{other}»، توقف را بزنید و آن را برگزینید.</translation>
  </message>
  <message>
   <source>For chips and a time series, gather imagery under “Set up”.</source>
   <translation>برای برش‌ها و سری زمانی، از «تنظیم» تصاویر را گردآوری کنید.</translation>
  </message>
  <message>
   <source>Every point is labelled. Press Report.</source>
   <translation>همهٔ نقاط برچسب خورده‌اند. «گزارش» را بزنید.</translation>
  </message>
  <message>
   <source>No more points pass this filter.</source>
   <translation>نقطهٔ دیگری با این فیلتر نمانده است.</translation>
  </message>
  <message>
   <source>No point is disputed, or flagged by a report's layer in the project.</source>
   <translation>هیچ نقطه‌ای مورد اختلاف نیست و لایهٔ هیچ گزارشی در پروژه نقطه‌ای را علامت نزده است.</translation>
  </message>
  <message>
   <source>The second look changed {first} of {doubted} points in doubt, and {second} of {agreed} that had agreed.</source>
   <translation>بازبینی {first} نقطه از {doubted} نقطهٔ مشکوک و {second} نقطه از {agreed} نقطهٔ مورد توافق را تغییر داد.</translation>
  </message>
  <message>
   <source>Other points that agreed may be as wrong, so correcting only these flatters the map.</source>
   <translation>دیگر نقاط مورد توافق هم شاید همین‌قدر نادرست باشند، پس اصلاح تنها این‌ها نقشه را بهتر از واقع نشان می‌دهد.</translation>
  </message>
  <message>
   <source>Label a sample</source>
   <translation>برچسب‌زنی نمونه</translation>
  </message>
  <message>
   <source>Choose a point layer and press Start.</source>
   <translation>یک لایهٔ نقطه‌ای برگزینید و «شروع» را بزنید.</translation>
  </message>
  <message>
   <source>Labels are written to disk at once, so the layer must first be saved as a GeoPackage.</source>
   <translation>برچسب‌ها بی‌درنگ روی دیسک نوشته می‌شوند، پس لایه باید نخست به صورت GeoPackage ذخیره شود.</translation>
  </message>
  <message>
   <source>{problem} The note was: {note}</source>
   <translation>{problem} یادداشت این بود: {note}</translation>
  </message>
  <message>
   <source>Save the sample before labelling</source>
   <translation>ذخیرهٔ نمونه پیش از برچسب‌زنی</translation>
  </message>
  <message>
   <source>Each answer goes to its own field. For a class or a share, give the date or the year that it is about, and the chips will go there. For a year, give the first and the last. For a choice, list the answers, parted by commas.</source>
   <translation>هر پاسخ در فیلد خودش می‌رود. برای کلاس یا سهم، تاریخ یا سال آن را بدهید تا برش‌ها به آن بروند. برای سال، نخستین و آخرین را بدهید. برای گزینه، پاسخ‌ها را با ویرگول جدا کنید.</translation>
  </message>
  <message>
   <source>Questions</source>
   <translation>پرسش‌ها</translation>
  </message>
  <message>
   <source>Kind</source>
   <translation>نوع</translation>
  </message>
  <message>
   <source>Question</source>
   <translation>پرسش</translation>
  </message>
  <message>
   <source>Field</source>
   <translation>فیلد</translation>
  </message>
  <message>
   <source>Date, years or choices</source>
   <translation>تاریخ، سال‌ها یا گزینه‌ها</translation>
  </message>
  <message>
   <source>Add</source>
   <translation>افزودن</translation>
  </message>
  <message>
   <source>Remove</source>
   <translation>حذف</translation>
  </message>
  <message>
   <source>No change</source>
   <translation>بدون تغییر</translation>
  </message>
  <message>
   <source>Farming</source>
   <translation>کشاورزی</translation>
  </message>
  <message>
   <source>Logging</source>
   <translation>برداشت چوب</translation>
  </message>
  <message>
   <source>Mining</source>
   <translation>معدن‌کاری</translation>
  </message>
  <message>
   <source>Fire</source>
   <translation>آتش</translation>
  </message>
  <message>
   <source>Other</source>
   <translation>دیگر</translation>
  </message>
  <message>
   <source>Tree cover</source>
   <translation>پوشش درختی</translation>
  </message>
  <message>
   <source>Year of change</source>
   <translation>سال تغییر</translation>
  </message>
  <message>
   <source>Driver</source>
   <translation>عامل</translation>
  </message>
  <message>
   <source>Give the first and last year of “{field}”, as in 2015 - 2024.</source>
   <translation>نخستین و آخرین سال «{field}» را بدهید، مانند 2015 - 2024.</translation>
  </message>
  <message>
   <source>List the answers of “{field}”, parted by commas.</source>
   <translation>پاسخ‌های «{field}» را بنویسید و با ویرگول جدا کنید.</translation>
  </message>
  <message>
   <source>Share of cover</source>
   <translation>سهم پوشش</translation>
  </message>
  <message>
   <source>Year</source>
   <translation>سال</translation>
  </message>
  <message>
   <source>Choice</source>
   <translation>گزینه</translation>
  </message>
  <message>
   <source>The band to plot (B)</source>
   <translation>باند نمودار (B)</translation>
  </message>
  <message>
   <source>Cloudy (M)</source>
   <translation>ابری (M)</translation>
  </message>
  <message>
   <source>Also show the dates on which the point is masked</source>
   <translation>تاریخ‌هایی که نقطه در آن‌ها پوشیده است هم نشان داده شود</translation>
  </message>
  <message>
   <source>Imagery · ↑ ↓ change the date · V keeps one to compare</source>
   <translation>تصاویر · ↑ ↓ تغییر تاریخ · V نگه‌داشتن یکی برای مقایسه</translation>
  </message>
  <message numerus="yes">
   <source>{date}, {count} days before</source>
   <translation>
    <numerusform>{date}، {count} روز پیش از آتش</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{date}, {count} days after</source>
   <translation>
    <numerusform>{date}، {count} روز پس از آتش</numerusform>
   </translation>
  </message>
  <message>
   <source>{date}, the day of the fire</source>
   <translation>{date}، روز آتش</translation>
  </message>
  <message>
   <source>No imagery was gathered for this point.</source>
   <translation>برای این نقطه تصویری گردآوری نشده است.</translation>
  </message>
  <message>
   <source>masked</source>
   <translation>پوشیده</translation>
  </message>
  <message>
   <source>No clear image after the fire</source>
   <translation>پس از آتش تصویر صافی نیست</translation>
  </message>
  <message>
   <source>Add a class…</source>
   <translation>افزودن کلاس…</translation>
  </message>
  <message>
   <source>Name the classes…</source>
   <translation>نام‌گذاری کلاس‌ها…</translation>
  </message>
  <message>
   <source>Add the classes of “{name}”</source>
   <translation>افزودن کلاس‌های «{name}»</translation>
  </message>
  <message>
   <source>Questions…</source>
   <translation>پرسش‌ها…</translation>
  </message>
  <message>
   <source>Gather imagery…</source>
   <translation>گردآوری تصاویر…</translation>
  </message>
  <message>
   <source>Open gathered imagery…</source>
   <translation>باز کردن تصاویر گردآوری‌شده…</translation>
  </message>
  <message>
   <source>Accuracy of the map</source>
   <translation>صحت نقشه</translation>
  </message>
  <message>
   <source>Areas at each date, and their change</source>
   <translation>مساحت‌ها در هر تاریخ و تغییر آن‌ها</translation>
  </message>
  <message>
   <source>Areas: {question}</source>
   <translation>مساحت‌ها: {question}</translation>
  </message>
  <message>
   <source>Add a class</source>
   <translation>افزودن کلاس</translation>
  </message>
  <message>
   <source>Name</source>
   <translation>نام</translation>
  </message>
  <message>
   <source>Name the classes</source>
   <translation>نام‌گذاری کلاس‌ها</translation>
  </message>
  <message>
   <source>Start</source>
   <translation>شروع</translation>
  </message>
  <message>
   <source>Go to id (/)</source>
   <translation>برو به شناسه (/)</translation>
  </message>
  <message>
   <source>All points</source>
   <translation>همهٔ نقاط</translation>
  </message>
  <message>
   <source>Unlabelled</source>
   <translation>بدون برچسب</translation>
  </message>
  <message>
   <source>Low confidence</source>
   <translation>اطمینان کم</translation>
  </message>
  <message>
   <source>Second look</source>
   <translation>بازبینی</translation>
  </message>
  <message>
   <source>High</source>
   <translation>زیاد</translation>
  </message>
  <message>
   <source>Medium</source>
   <translation>متوسط</translation>
  </message>
  <message>
   <source>Low</source>
   <translation>کم</translation>
  </message>
  <message>
   <source>The only field of the layer's own that labelling changes.</source>
   <translation>تنها فیلد خودِ لایه که برچسب‌زنی آن را تغییر می‌دهد.</translation>
  </message>
  <message>
   <source>Note (N)</source>
   <translation>یادداشت (N)</translation>
  </message>
  <message>
   <source>Blind: hide the map's class</source>
   <translation>کور: کلاس نقشه پنهان شود</translation>
  </message>
  <message>
   <source>Back (←)</source>
   <translation>قبلی (←)</translation>
  </message>
  <message>
   <source>Skip (→)</source>
   <translation>رد شدن (→)</translation>
  </message>
  <message>
   <source>Undo (Z)</source>
   <translation>واگرد (Z)</translation>
  </message>
  <message>
   <source>Cannot tell (X)</source>
   <translation>نامشخص (X)</translation>
  </message>
  <message>
   <source>Set up</source>
   <translation>تنظیم</translation>
  </message>
  <message>
   <source>Open in</source>
   <translation>باز کردن در</translation>
  </message>
  <message>
   <source>Report…</source>
   <translation>گزارش…</translation>
  </message>
  <message>
   <source>Stop</source>
   <translation>توقف</translation>
  </message>
  <message>
   <source>Confidence (C)</source>
   <translation>اطمینان (C)</translation>
  </message>
  <message>
   <source>Interpreter</source>
   <translation>مفسر</translation>
  </message>
  <message>
   <source>Show</source>
   <translation>نمایش</translation>
  </message>
  <message>
   <source>Scale</source>
   <translation>مقیاس</translation>
  </message>
  <message>
   <source>Views</source>
   <translation>نماها</translation>
  </message>
  <message>
   <source>it cannot hold what was typed. Shorten that, or save the layer as a GeoPackage.</source>
   <translation>آنچه نوشته‌اید در آن جا نمی‌گیرد. آن را کوتاه کنید یا لایه را در قالب GeoPackage ذخیره کنید.</translation>
  </message>
  <message>
   <source>This point is no longer in the layer. Skip it, or stop and start again.</source>
   <translation>این نقطه دیگر در لایه نیست. از آن بگذرید، یا توقف و دوباره شروع کنید.</translation>
  </message>
  <message>
   <source>“{name}” could be taken for another class. Choose another name.</source>
   <translation>«{name}» ممکن است با کلاس دیگری اشتباه شود. نام دیگری برگزینید.</translation>
  </message>
  <message>
   <source>A form needs at least one question.</source>
   <translation>فرم دست‌کم به یک پرسش نیاز دارد.</translation>
  </message>
  <message>
   <source>“{field}” cannot name a question's field. Give each its own name, of up to 10 letters and digits, starting with a letter.</source>
   <translation>«{field}» نمی‌تواند نام فیلد یک پرسش باشد. به هر کدام نامی جدا بدهید، تا ۱۰ حرف لاتین و رقم، که با حرف آغاز شود.</translation>
  </message>
  <message>
   <source>The layer already uses the field “{field}”. Choose another name.</source>
   <translation>لایه از فیلد «{field}» استفاده می‌کند. نام دیگری برگزینید.</translation>
  </message>
  <message>
   <source>Clear the layer's filter first, so that every point gets the change.</source>
   <translation>نخست فیلتر لایه را بردارید تا تغییر به همهٔ نقاط برسد.</translation>
  </message>
  <message>
   <source>No point has the id “{id}”.</source>
   <translation>هیچ نقطه‌ای شناسهٔ «{id}» را ندارد.</translation>
  </message>
  <message>
   <source>This point is not part of the second look. Show all points to change it.</source>
   <translation>این نقطه جزو بازبینی نیست. برای تغییر آن، همهٔ نقاط را نشان دهید.</translation>
  </message>
  <message>
   <source>{year} is not among this question's years.</source>
   <translation>{year} در میان سال‌های این پرسش نیست.</translation>
  </message>
  <message>
   <source>{done} of {total} labelled</source>
   <translation>{done} از {total} برچسب خورده</translation>
  </message>
  <message>
   <source>This point has no position. Skip it.</source>
   <translation>این نقطه موقعیت ندارد. از آن بگذرید.</translation>
  </message>
  <message>
   <source>Choose layers</source>
   <translation>انتخاب لایه‌ها</translation>
  </message>
  <message>
   <source>MapProof views</source>
   <translation>نماهای MapProof</translation>
  </message>
  <message>
   <source>Example models</source>
   <translation>مدل‌های نمونه</translation>
  </message>
  <message>
   <source>Points with no imagery: {count}. {reason}.</source>
   <translation>نقاط بدون تصویر: {count}. {reason}.</translation>
  </message>
  <message>
   <source>Scenes that could not be read: {count}. Run again to try those alone: {scenes}.</source>
   <translation>صحنه‌هایی که خوانده نشدند: {count}. دوباره اجرا کنید تا تنها همین‌ها آزموده شوند: {scenes}.</translation>
  </message>
  <message>
   <source>Nothing was found. Check the dates, the sample's CRS, and the rasters or the collection.</source>
   <translation>چیزی پیدا نشد. تاریخ‌ها، سیستم مختصات نمونه و رسترها یا مجموعه را بررسی کنید.</translation>
  </message>
  <message>
   <source>Scenes kept from an earlier run: {count}.</source>
   <translation>صحنه‌های مانده از اجرای پیشین: {count}.</translation>
  </message>
  <message>
   <source>Points with imagery: {count}. Dates: {dates}, from {first} to {last}. Bands: {bands}.</source>
   <translation>نقاط دارای تصویر: {count}. تاریخ‌ها: {dates}، از {first} تا {last}. باندها: {bands}.</translation>
  </message>
  <message>
   <source>Coordinates are in {crs}.</source>
   <translation>مختصات در {crs} است.</translation>
  </message>
  <message>
   <source>Only {count} of the points are drawn.</source>
   <translation>تنها {count} نقطه رسم شده است.</translation>
  </message>
  <message>
   <source>Study area</source>
   <translation>منطقهٔ مورد مطالعه</translation>
  </message>
  <message>
   <source>north</source>
   <translation>شمال</translation>
  </message>
  <message>
   <source>{distance} km</source>
   <translation>{distance} کیلومتر</translation>
  </message>
  <message>
   <source>{distance} m</source>
   <translation>{distance} متر</translation>
  </message>
  <message>
   <source>SE</source>
   <translation>خطای استاندارد</translation>
  </message>
  <message>
   <source>Reference</source>
   <translation>مرجع</translation>
  </message>
  <message>
   <source>Worked steps</source>
   <translation>محاسبهٔ گام‌به‌گام</translation>
  </message>
  <message>
   <source>Map and reference agree</source>
   <translation>نقشه و مرجع توافق دارند</translation>
  </message>
  <message>
   <source>They disagree</source>
   <translation>توافق ندارند</translation>
  </message>
  <message>
   <source>The reference is “{name}”.</source>
   <translation>مرجع «{name}» است.</translation>
  </message>
  <message>
   <source>Design and counts</source>
   <translation>طرح نمونه‌گیری و شمارش‌ها</translation>
  </message>
  <message>
   <source>Error matrix</source>
   <translation>ماتریس خطا</translation>
  </message>
  <message>
   <source>Counts. On the diagonal, map and reference agree.</source>
   <translation>شمارش‌ها. در قطر اصلی، نقشه و مرجع توافق دارند.</translation>
  </message>
  <message>
   <source>The accuracies and kappa are weighted by area, unless they say “by count”.</source>
   <translation>صحت‌ها و کاپا با مساحت وزن‌دهی شده‌اند، مگر جایی که «شمارشی» آمده است.</translation>
  </message>
  <message>
   <source>The same in percent of the area. The weighted figures come from this matrix.</source>
   <translation>همان ماتریس بر حسب درصد مساحت. اعداد وزنی از این ماتریس به دست می‌آیند.</translation>
  </message>
  <message>
   <source>User's accuracy</source>
   <translation>صحت کاربر</translation>
  </message>
  <message>
   <source>Producer's accuracy</source>
   <translation>صحت تولیدکننده</translation>
  </message>
  <message>
   <source>Commission</source>
   <translation>خطای ارتکاب</translation>
  </message>
  <message>
   <source>Omission</source>
   <translation>خطای حذف</translation>
  </message>
  <message>
   <source>F1</source>
   <translation>F1</translation>
  </message>
  <message>
   <source>IoU</source>
   <translation>IoU</translation>
  </message>
  <message>
   <source>Accuracy by class</source>
   <translation>صحت هر کلاس</translation>
  </message>
  <message>
   <source>User's accuracy is how much of what the map calls a class really is that class; the rest is commission. Producer's accuracy is how much of the real class the map found; the rest is omission.</source>
   <translation>صحت کاربر سهمی از آنچه نقشه یک کلاس می‌نامد است که واقعاً همان کلاس است؛ بقیه خطای ارتکاب است. صحت تولیدکننده سهمی از کلاس واقعی است که نقشه یافته است؛ بقیه خطای حذف است.</translation>
  </message>
  <message>
   <source>Conditional kappa</source>
   <translation>کاپای شرطی</translation>
  </message>
  <message>
   <source>Lines are {level} intervals.</source>
   <translation>خط‌ها بازه‌های اطمینان {level} هستند.</translation>
  </message>
  <message>
   <source>Estimate</source>
   <translation>برآورد</translation>
  </message>
  <message>
   <source>By count</source>
   <translation>بر پایهٔ شمارش</translation>
  </message>
  <message>
   <source>The conventional margins that journals ask for. For rare classes they are too narrow, so trust the intervals above.</source>
   <translation>حاشیه‌های متعارفی که مجلات می‌خواهند. برای کلاس‌های کمیاب بیش از حد باریک‌اند، پس به بازه‌های بالا اعتماد کنید.</translation>
  </message>
  <message>
   <source>Accuracy of calling everything the largest class</source>
   <translation>صحت نامیدن همه‌جا به نام بزرگ‌ترین کلاس</translation>
  </message>
  <message>
   <source>Allocation by exchange between pairs of classes</source>
   <translation>مکانی، از تبادل میان دو کلاس</translation>
  </message>
  <message>
   <source>Allocation by shift among more classes</source>
   <translation>مکانی، از جابه‌جایی میان چند کلاس</translation>
  </message>
  <message>
   <source>Weighted kappa, linear</source>
   <translation>کاپای وزنی، خطی</translation>
  </message>
  <message>
   <source>Weighted kappa, quadratic</source>
   <translation>کاپای وزنی، درجهٔ دوم</translation>
  </message>
  <message>
   <source>Figure</source>
   <translation>شاخص</translation>
  </message>
  <message>
   <source>Design-weighted</source>
   <translation>با وزن طرح</translation>
  </message>
  <message>
   <source>Overall figures</source>
   <translation>شاخص‌های کلی</translation>
  </message>
  <message>
   <source>The count-based figures are those that textbooks and ArcGIS print. They give every count the same weight although some stand for more ground than others, so quote the design-weighted ones.</source>
   <translation>اعداد بر پایهٔ شمارش همان‌هایی‌اند که کتاب‌ها و ArcGIS می‌دهند. آن‌ها به همهٔ شمارش‌ها وزن برابر می‌دهند، با آن‌که برخی نمایندهٔ زمین بیشتری هستند، پس اعداد با وزن طرح را نقل کنید.</translation>
  </message>
  <message>
   <source>Quantity disagreement is error in how much of each class the map has. Allocation disagreement is error in where it puts them.</source>
   <translation>عدم توافق کمی خطا در مقدار هر کلاس در نقشه است. عدم توافق مکانی خطا در جای آن‌هاست.</translation>
  </message>
  <message>
   <source>On the customary scale of Landis and Koch (1977), a kappa of {kappa} is “{grade}”.</source>
   <translation>در مقیاس رایج Landis و Koch‏ (۱۹۷۷)، کاپای {kappa} «{grade}» است.</translation>
  </message>
  <message>
   <source>Its variance is {variance}, and the test against chance gives Z = {z} ({p}).</source>
   <translation>واریانس آن {variance} است و آمارهٔ Z در آزمون در برابر شانس {z} است ({p}).</translation>
  </message>
  <message>
   <source>The textbook formula on the counts gives a variance of {variance} and Z = {z}.</source>
   <translation>فرمول کتابی روی شمارش‌ها واریانس {variance} و آمارهٔ Z برابر با {z} می‌دهد.</translation>
  </message>
  <message>
   <source>Kappa is widely reported, but its critics note that the scale is arbitrary, that nobody maps at random, and that it adds little to overall accuracy (Pontius and Millones 2011).</source>
   <translation>کاپا بسیار گزارش می‌شود، اما منتقدانش می‌گویند این مقیاس دلبخواهی است، کسی نقشه را تصادفی نمی‌سازد و کاپا چیز چندانی به صحت کلی نمی‌افزاید (Pontius و Millones‏، ۲۰۱۱).</translation>
  </message>
  <message numerus="yes">
   <source>“{reference}” was mapped as “{mapped}” at {count} points, which is {part} of all errors.</source>
   <translation>
    <numerusform>«{reference}» در {count} نقطه «{mapped}» نقشه شده است، که {part} از همهٔ خطاهاست.</numerusform>
   </translation>
  </message>
  <message>
   <source>“{reference}” was mapped as “{mapped}” on {share} of the area, which is {part} of all errors (count: {count}).</source>
   <translation>«{reference}» در {share} از مساحت به‌عنوان «{mapped}» طبقه‌بندی شده است که {part} از کل خطاهاست (شمار: {count}).</translation>
  </message>
  <message>
   <source>Main confusions</source>
   <translation>اشتباه‌های اصلی</translation>
  </message>
  <message>
   <source>Map and reference agree everywhere that they were compared.</source>
   <translation>نقشه و مرجع در همهٔ جاهای مقایسه‌شده توافق دارند.</translation>
  </message>
  <message>
   <source>Relative uncertainty</source>
   <translation>عدم قطعیت نسبی</translation>
  </message>
  <message>
   <source>Mapped</source>
   <translation>نقشه‌ای</translation>
  </message>
  <message>
   <source>In hectares.</source>
   <translation>به هکتار.</translation>
  </message>
  <message>
   <source>In percent of the area.</source>
   <translation>بر حسب درصد مساحت.</translation>
  </message>
  <message>
   <source>Area on the map and in the reference</source>
   <translation>مساحت در نقشه و در مرجع</translation>
  </message>
  <message>
   <source>Adjusted</source>
   <translation>تعدیل‌شده</translation>
  </message>
  <message>
   <source>Mapped and adjusted area</source>
   <translation>مساحت نقشه‌ای و تعدیل‌شده</translation>
  </message>
  <message>
   <source>The adjusted area corrects the map for the errors that the sample found. It is the figure to report.</source>
   <translation>مساحت تعدیل‌شده نقشه را برای خطاهایی که نمونه یافته است تصحیح می‌کند. همین عدد را گزارش کنید.</translation>
  </message>
  <message>
   <source>Relative uncertainty is the longer side of the interval as a share of the adjusted area, with both sides under it. Under the conventional margin is the conventional relative uncertainty.</source>
   <translation>عدم قطعیت نسبی، سوی بلندتر بازه به نسبت مساحت تعدیل‌شده است و هر دو سو زیر آن آمده‌اند. زیر حاشیهٔ متعارف، عدم قطعیت نسبی متعارف آمده است.</translation>
  </message>
  <message>
   <source>Overall accuracy (%)</source>
   <translation>صحت کلی (٪)</translation>
  </message>
  <message>
   <source>How far the missing labels could move this</source>
   <translation>برچسب‌های ناموجود تا کجا می‌توانند نتیجه را جابه‌جا کنند</translation>
  </message>
  <message>
   <source>The estimates take the points with no usable label to be like the rest of their strata. These are the extremes if they are not.</source>
   <translation>برآوردها نقاط بدون برچسب قابل استفاده را مانند بقیهٔ طبقه‌شان فرض می‌کنند. اگر چنین نباشد، حدهای نهایی این‌هاست.</translation>
  </message>
  <message>
   <source>Areas are in hectares.</source>
   <translation>مساحت‌ها به هکتار است.</translation>
  </message>
  <message>
   <source>Extremes</source>
   <translation>حدهای نهایی</translation>
  </message>
  <message>
   <source>With sampling error</source>
   <translation>با خطای نمونه‌گیری</translation>
  </message>
  <message>
   <source>Results by region</source>
   <translation>نتایج هر منطقه</translation>
  </message>
  <message>
   <source>Each point keeps the weight that the design gave it, so the regions' areas add up to the whole.</source>
   <translation>هر نقطه وزن طرح نمونه‌گیری خود را نگه می‌دارد، پس جمع مساحت مناطق برابر با کل است.</translation>
  </message>
  <message>
   <source>Share</source>
   <translation>سهم</translation>
  </message>
  <message>
   <source>Mapped area (ha)</source>
   <translation>مساحت نقشه‌ای (هکتار)</translation>
  </message>
  <message>
   <source>Adjusted area (ha)</source>
   <translation>مساحت تعدیل‌شده (هکتار)</translation>
  </message>
  <message>
   <source>Overall accuracy is {accuracy}. Points: {count}.</source>
   <translation>صحت کلی {accuracy} است. شمار نقاط: {count}.</translation>
  </message>
  <message>
   <source>Dice</source>
   <translation>دایس</translation>
  </message>
  <message>
   <source>Relative bias</source>
   <translation>اریبی نسبی</translation>
  </message>
  <message>
   <source>Overall accuracy, by count</source>
   <translation>صحت کلی، بر پایهٔ شمارش</translation>
  </message>
  <message>
   <source>Agreement with a reference map</source>
   <translation>توافق با نقشهٔ مرجع</translation>
  </message>
  <message>
   <source>Map accuracy report</source>
   <translation>گزارش ارزیابی صحت نقشه</translation>
  </message>
  <message>
   <source>The map agrees with the reference on {share} of the area that both cover.</source>
   <translation>نقشه در {share} از مساحت مشترک با مرجع توافق دارد.</translation>
  </message>
  <message numerus="yes">
   <source>Map and reference agree at {share} of the {count} points.</source>
   <translation>
    <numerusform>نقشه و مرجع در {share} از {count} نقطه هم‌خوان‌اند.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>The map's overall accuracy is {accuracy}, judged from {count} points.</source>
   <translation>
    <numerusform>صحت کلی نقشه بر پایهٔ {count} نقطه {accuracy} است.</numerusform>
   </translation>
  </message>
  <message>
   <source>“{name}” covers {area}.</source>
   <translation>مساحت «{name}» {area} است.</translation>
  </message>
  <message>
   <source>The weakest class is “{name}”, with a user's accuracy of {users} and a producer's accuracy of {producers}.</source>
   <translation>ضعیف‌ترین کلاس «{name}» است، با صحت کاربر {users} و صحت تولیدکنندهٔ {producers}.</translation>
  </message>
  <message>
   <source>Correcting for errors changes “{name}” the most: from {mapped} ha on the map to {adjusted} ha ({interval}).</source>
   <translation>تعدیل خطاها بیش از همه «{name}» را تغییر می‌دهد: از {mapped} هکتار در نقشه به {adjusted} هکتار ({interval}).</translation>
  </message>
  <message>
   <source>For “{name}” against the rest, commission is {commission} and omission {omission}. The Dice coefficient is {dice}, and the relative bias is {bias}.</source>
   <translation>برای «{name}» در برابر بقیه، خطای ارتکاب {commission} و خطای حذف {omission} است. ضریب دایس {dice} و اریبی نسبی {bias} است.</translation>
  </message>
  <message>
   <source>A map that called everything the largest class would score {share}, which is more than this one.</source>
   <translation>نقشه‌ای که همه‌جا را بزرگ‌ترین کلاس بنامد به صحت {share} می‌رسد که از این نقشه بیشتر است.</translation>
  </message>
  <message>
   <source>These classes occur in the reference only. Check that they are not misspelt: {classes}.</source>
   <translation>این کلاس‌ها فقط در مرجع آمده‌اند. املای آن‌ها را بررسی کنید: {classes}.</translation>
  </message>
  <message>
   <source>These classes have fewer than the customary {least} points, so their figures are rough: {classes}.</source>
   <translation>این کلاس‌ها کمتر از {least} نقطهٔ معمول دارند، پس اعدادشان تقریبی است: {classes}.</translation>
  </message>
  <message>
   <source>There is a single point or cluster, so the standard errors are unknown.</source>
   <translation>تنها یک نقطه یا خوشه هست، پس خطاهای معیار معلوم نیست.</translation>
  </message>
  <message>
   <source>{share} of the estimated area of “{name}” rests on a few points that the map gave to other classes. Check their labels again: {ids}.</source>
   <translation>{share} از مساحت برآوردشدهٔ «{name}» به چند نقطه وابسته است که نقشه آن‌ها را به کلاس‌های دیگر داده است. برچسب آن‌ها را دوباره بررسی کنید: {ids}.</translation>
  </message>
  <message>
   <source>Points that lie in training polygons flatter the map. Their number is {count}.</source>
   <translation>نقاط درون پلیگون‌های تعلیمی صحت نقشه را به‌طور کاذب بالا می‌برند. شمار آن‌ها {count} است.</translation>
  </message>
  <message>
   <source>Values between 0 and 1 were taken as shares of a pixel. Map and reference agree on 1 − |map − reference| of it, and the smaller of the two shares is a hit.</source>
   <translation>مقدارهای میان ۰ و ۱ سهمی از پیکسل گرفته شدند. نقشه و مرجع در ۱ − |نقشه − مرجع| از آن توافق دارند و کوچک‌ترِ دو سهم، تشخیص درست است.</translation>
  </message>
  <message>
   <source>Accuracies and areas were estimated from the error matrix in proportions of area (Olofsson et al. 2014), with standard errors by Taylor linearisation (Stehman 2014).</source>
   <translation>صحت‌ها و مساحت‌ها از ماتریس خطا بر حسب نسبت مساحت برآورد شدند (Olofsson و همکاران، ۲۰۱۴) و خطاهای استاندارد با خطی‌سازی تیلور به دست آمدند (Stehman‏، ۲۰۱۴).</translation>
  </message>
  <message>
   <source>Accuracies were computed from the error matrix of counts (Congalton 1991).</source>
   <translation>صحت‌ها از ماتریس خطای شمارش‌ها محاسبه شدند (Congalton‏، ۱۹۹۱).</translation>
  </message>
  <message>
   <source>A stratum of one point was centred on the overall mean, which errs on the safe side.</source>
   <translation>طبقهٔ تک‌نقطه‌ای حول میانگین کل مرکزی شد، که محافظه‌کارانه است.</translation>
  </message>
  <message>
   <source>Kappa (Cohen 1960) is given for comparison with earlier work, and disagreement is split into quantity and allocation (Pontius and Millones 2011).</source>
   <translation>ضریب کاپا (Cohen‏، ۱۹۶۰) برای مقایسه با کارهای پیشین آمده است و عدم توافق به دو مؤلفهٔ کمی و مکانی تفکیک شده است (Pontius و Millones‏، ۲۰۱۱).</translation>
  </message>
  <message>
   <source>“{name}” has {share} of the labels in “{field}”.</source>
   <translation>«{name}» {share} از برچسب‌های «{field}» را دارد.</translation>
  </message>
  <message>
   <source>From “{first}” to “{last}”, the yearly area of “{name}” changes by {area}.</source>
   <translation>از «{first}» تا «{last}»، مساحت سالانهٔ «{name}» به اندازهٔ {area} تغییر می‌کند.</translation>
  </message>
  <message>
   <source>From “{first}” to “{last}”, “{name}” changes by {area}.</source>
   <translation>از «{first}» تا «{last}»، «{name}» به اندازهٔ {area} تغییر می‌کند.</translation>
  </message>
  <message>
   <source>Points with no usable label stand for {share} of the ground. It was taken to be like the rest of their strata, but could all be of any one class.</source>
   <translation>نقاط بدون برچسب قابل استفاده نمایندهٔ {share} از زمین‌اند. این زمین مانند بقیهٔ طبقه‌هایشان گرفته شد، ولی می‌تواند یکسره از هر یک از کلاس‌ها باشد.</translation>
  </message>
  <message>
   <source>Area of each class</source>
   <translation>مساحت هر کلاس</translation>
  </message>
  <message>
   <source>Labels between 0 and 1 were taken as shares of a pixel.</source>
   <translation>برچسب‌های میان ۰ و ۱ سهمی از پیکسل گرفته شدند.</translation>
  </message>
  <message>
   <source>Each class's area was estimated from the labels and their weights, with standard errors by Taylor linearisation (Stehman 2014).</source>
   <translation>مساحت هر کلاس از برچسب‌ها و وزن‌هایشان برآورد شد، با خطاهای معیار به روش خطی‌سازی تیلور (Stehman 2014).</translation>
  </message>
  <message>
   <source>All dates were labelled at the same points, and each change allows for their covariance.</source>
   <translation>همهٔ تاریخ‌ها در همان نقاط برچسب خوردند و هر تغییر کوواریانس آن‌ها را در نظر می‌گیرد.</translation>
  </message>
  <message>
   <source>The annual rate over t years is (A₂ / A₁)^(1/t) − 1.</source>
   <translation>نرخ سالانه در t سال برابر است با ⁦(A₂ / A₁)^(1/t) − 1⁩.</translation>
  </message>
  <message>
   <source>Each of those is a plot, whose several points gave its share of each class.</source>
   <translation>هر یک از آن‌ها یک پلات است که چند نقطه‌اش سهم هر کلاس را در آن داده‌اند.</translation>
  </message>
  <message>
   <source>{low} to {high}</source>
   <translation>{low} تا {high}</translation>
  </message>
  <message>
   <source>Changes</source>
   <translation>تغییرات</translation>
  </message>
  <message>
   <source>Each is the later area less the earlier one, so a loss is negative.</source>
   <translation>هر یک، مساحت بعدی منهای مساحت قبلی است، پس کاهش منفی است.</translation>
  </message>
  <message>
   <source>The years are: {years}.</source>
   <translation>سال‌ها: {years}.</translation>
  </message>
  <message>
   <source>Change (ha)</source>
   <translation>تغییر (هکتار)</translation>
  </message>
  <message>
   <source>Hectares a year</source>
   <translation>هکتار در سال</translation>
  </message>
  <message>
   <source>Annual rate</source>
   <translation>نرخ سالانه</translation>
  </message>
  <message>
   <source>This holds for the {share} of the map that the sample was drawn from. Nothing is known of the rest.</source>
   <translation>این برای {share} از نقشه که نمونه از آن گرفته شده صادق است. از بقیه چیزی معلوم نیست.</translation>
  </message>
  <message>
   <source>This holds for the ground that was assessed, which is about {share} of the ground that was sampled.</source>
   <translation>این برای زمین ارزیابی‌شده صادق است، که حدود {share} از زمین نمونه‌گیری‌شده است.</translation>
  </message>
  <message numerus="yes">
   <source>{count} points have no usable label. Were the map wrong at all of them, or right, its accuracy would be {least} or {most}.</source>
   <translation>
    <numerusform>{count} نقطه برچسب قابل استفاده ندارد. اگر نقشه در همهٔ آن‌ها نادرست یا درست می‌بود، صحتش {least} یا {most} می‌شد.</numerusform>
   </translation>
  </message>
  <message>
   <source>The estimates cover the sampled area only. They leave out {share} of the map, which has no labelled point: {strata}.</source>
   <translation>برآوردها فقط محدودهٔ نمونه‌گیری‌شده را در بر می‌گیرند و {share} از نقشه را که نقطهٔ برچسب‌خورده ندارد کنار می‌گذارند: {strata}.</translation>
  </message>
  <message>
   <source>{share} of the points were left out.</source>
   <translation>{share} از نقاط کنار گذاشته شد.</translation>
  </message>
  <message>
   <source>These regions have no labelled point, and so no figures: {regions}.</source>
   <translation>این منطقه‌ها نقطهٔ برچسب‌خورده ندارند و از این رو رقمی هم ندارند: {regions}.</translation>
  </message>
  <message>
   <source>Places that were chosen by hand do not stand for the map, so there are no adjusted areas. If they were drawn at random, say so with DESIGN.</source>
   <translation>مکان‌هایی که دستی انتخاب شده‌اند نمایندهٔ نقشه نیستند، پس مساحت تعدیل‌شده‌ای داده نمی‌شود. اگر تصادفی انتخاب شده‌اند، با DESIGN اعلام کنید.</translation>
  </message>
  <message>
   <source>The points do not spread over the map as a random sample would, so there are no adjusted areas. If they were drawn in a part of it, give that part as AOI. If they have other strata, give STRATUM_FIELD and STRATA_TABLE. If you know how they were drawn, set DESIGN.</source>
   <translation>نقاط مانند یک نمونهٔ تصادفی در نقشه پخش نشده‌اند، پس مساحت تعدیل‌شده‌ای داده نمی‌شود. اگر در بخشی از نقشه انتخاب شده‌اند، آن بخش را به عنوان AOI بدهید. اگر طبقه‌های دیگری دارند، STRATUM_FIELD و STRATA_TABLE را بدهید. اگر شیوهٔ انتخابشان را می‌دانید، DESIGN را تعیین کنید.</translation>
  </message>
  <message>
   <source>The points lie too often, or too seldom, at the edges of classes for a random sample, so there are no adjusted areas. If they have a stratum such as a buffer, give STRATUM_FIELD and STRATA_TABLE. If you know how they were drawn, set DESIGN.</source>
   <translation>نقاط بیشتر یا کمتر از آنچه از نمونهٔ تصادفی انتظار می‌رود در لبهٔ کلاس‌ها افتاده‌اند، پس مساحت تعدیل‌شده‌ای داده نمی‌شود. اگر طبقه‌ای مانند حریم دارند، STRATUM_FIELD و STRATA_TABLE را بدهید. اگر شیوهٔ انتخابشان را می‌دانید، DESIGN را تعیین کنید.</translation>
  </message>
  <message>
   <source>The labelled points lie in only a part of the sample, so there are no adjusted areas. Label the rest, or give that part as AOI with the map.</source>
   <translation>نقاط برچسب‌خورده تنها در بخشی از نمونه‌اند، پس مساحت تعدیل‌شده‌ای داده نمی‌شود. بقیه را برچسب بزنید، یا آن بخش را همراه نقشه به عنوان AOI بدهید.</translation>
  </message>
  <message>
   <source>Release 0.1.0 drew this sample with a minimum distance that is long enough to favour lone pixels, so there are no adjusted areas. Give the map that it was drawn from as MAP, and the report tests whether it did.</source>
   <translation>نسخهٔ 0.1.0 این نمونه را با کمینهٔ فاصله‌ای گرفته است که می‌تواند به سود پیکسل‌های تک‌افتاده باشد، پس مساحت تعدیل‌شده‌ای داده نمی‌شود. نقشه‌ای را که نمونه از آن گرفته شده در MAP بدهید تا گزارش این را بیازماید.</translation>
  </message>
  <message>
   <source>No areas were given, so these figures describe the points. They hold for the map only if every pixel had the same chance of being sampled. For a stratified sample, give the class areas.</source>
   <translation>مساحتی داده نشده است، پس این عددها نقاط را توصیف می‌کنند. تنها وقتی برای نقشه صادق‌اند که همهٔ پیکسل‌ها شانس یکسانی برای انتخاب داشته باشند. برای نمونهٔ طبقه‌بندی‌شده، مساحت کلاس‌ها را بدهید.</translation>
  </message>
  <message>
   <source>What was checked</source>
   <translation>آنچه وارسی شد</translation>
  </message>
  <message>
   <source>Assumption</source>
   <translation>فرض</translation>
  </message>
  <message>
   <source>Outcome</source>
   <translation>نتیجه</translation>
  </message>
  <message>
   <source>Every point that was drawn is there</source>
   <translation>همهٔ نقاط انتخاب‌شده موجودند</translation>
  </message>
  <message>
   <source>Every point is where it was drawn</source>
   <translation>هر نقطه همان‌جاست که انتخاب شده بود</translation>
  </message>
  <message>
   <source>The map covers every point</source>
   <translation>نقشه همهٔ نقاط را می‌پوشاند</translation>
  </message>
  <message>
   <source>The map class field agrees with the map</source>
   <translation>فیلد کلاس نقشه با نقشه هم‌خوان است</translation>
  </message>
  <message>
   <source>Points lie at the edges of classes as often as pixels do</source>
   <translation>نقاط به همان نسبت پیکسل‌ها در لبهٔ کلاس‌ها می‌افتند</translation>
  </message>
  <message>
   <source>Points spread over the map as each class does</source>
   <translation>نقاط مانند هر کلاس در نقشه پخش شده‌اند</translation>
  </message>
  <message>
   <source>The labelled points spread as the whole sample does</source>
   <translation>نقاط برچسب‌خورده مانند کل نمونه پخش شده‌اند</translation>
  </message>
  <message>
   <source>The minimum distance is too short to favour lone pixels</source>
   <translation>کمینهٔ فاصله کوتاه‌تر از آن است که به سود پیکسل‌های تک‌افتاده باشد</translation>
  </message>
  <message>
   <source>The points were drawn as the user declares</source>
   <translation>نقاط همان‌گونه انتخاب شده‌اند که کاربر اعلام کرده است</translation>
  </message>
  <message>
   <source>The points were drawn at random</source>
   <translation>نقاط تصادفی انتخاب شده‌اند</translation>
  </message>
  <message>
   <source>Not tested</source>
   <translation>آزموده نشد</translation>
  </message>
  <message>
   <source>Yes</source>
   <translation>بله</translation>
  </message>
  <message>
   <source>No</source>
   <translation>خیر</translation>
  </message>
  <message numerus="yes">
   <source>{count} exceptions</source>
   <translation>
    <numerusform>{count} استثنا</numerusform>
   </translation>
  </message>
  <message>
   <source>By name</source>
   <translation>با نام</translation>
  </message>
  <message>
   <source>By code</source>
   <translation>با کد</translation>
  </message>
  <message>
   <source>By the class table</source>
   <translation>با جدول کلاس‌ها</translation>
  </message>
  <message>
   <source>By where it lies</source>
   <translation>از روی مکان</translation>
  </message>
  <message>
   <source>Not on the map</source>
   <translation>در نقشه نیست</translation>
  </message>
  <message>
   <source>How the classes were matched</source>
   <translation>کلاس‌ها چگونه جفت شدند</translation>
  </message>
  <message>
   <source>Matched</source>
   <translation>شیوهٔ جفت شدن</translation>
  </message>
  <message>
   <source>McNemar's test</source>
   <translation>آزمون مک‌نمار</translation>
  </message>
  <message>
   <source>Comparison of two maps</source>
   <translation>مقایسهٔ دو نقشه</translation>
  </message>
  <message>
   <source>These figures are by count, and describe the points rather than the maps.</source>
   <translation>این عددها بر پایهٔ شمارش‌اند و نقاط را توصیف می‌کنند، نه نقشه‌ها را.</translation>
  </message>
  <message>
   <source>The first map is more accurate.</source>
   <translation>نقشهٔ اول صحیح‌تر است.</translation>
  </message>
  <message>
   <source>The second map is more accurate.</source>
   <translation>نقشهٔ دوم صحیح‌تر است.</translation>
  </message>
  <message>
   <source>This sample cannot tell which map is more accurate.</source>
   <translation>با این نمونه نمی‌توان گفت کدام نقشه صحیح‌تر است.</translation>
  </message>
  <message>
   <source>Overall accuracy is {first} for the first map and {second} for the second.</source>
   <translation>صحت کلی نقشهٔ اول {first} و نقشهٔ دوم {second} است.</translation>
  </message>
  <message>
   <source>The difference is {difference} percentage points ({level} interval: {interval}; {p}).</source>
   <translation>اختلاف {difference} واحد درصد است (بازهٔ اطمینان {level}: {interval}؛ {p}).</translation>
  </message>
  <message>
   <source>The points with no usable label could move it by up to about {shift} percentage points.</source>
   <translation>نقاط بدون برچسب قابل استفاده می‌توانند آن را تا حدود {shift} واحد درصد جابه‌جا کنند.</translation>
  </message>
  <message>
   <source>Both maps were judged at the same points. Their differences were estimated as design-weighted paired differences, with standard errors by Taylor linearisation (Stehman 2014).</source>
   <translation>هر دو نقشه در نقاط یکسان سنجیده شدند. اختلاف آن‌ها به صورت اختلاف زوجی با وزن‌های طرح نمونه‌گیری برآورد شد و خطاهای استاندارد با خطی‌سازی تیلور به دست آمدند (Stehman‏، ۲۰۱۴).</translation>
  </message>
  <message>
   <source>All points weigh the same, so McNemar's (1947) test applies too.</source>
   <translation>وزن همهٔ نقاط برابر است، پس آزمون مک‌نمار (۱۹۴۷) هم کاربرد دارد.</translation>
  </message>
  <message>
   <source>First map: {name}</source>
   <translation>نقشهٔ اول: {name}</translation>
  </message>
  <message>
   <source>Second map: {name}</source>
   <translation>نقشهٔ دوم: {name}</translation>
  </message>
  <message>
   <source>Differences by class</source>
   <translation>اختلاف در هر کلاس</translation>
  </message>
  <message>
   <source>Differences are the first map less the second, in percentage points. Those in bold have an interval that leaves out zero; among many classes, a few will do so by chance.</source>
   <translation>اختلاف‌ها نقشهٔ اول منهای نقشهٔ دوم‌اند، به واحد درصد. بازهٔ اعداد پررنگ صفر را در بر ندارد؛ در میان کلاس‌های بسیار، چند مورد از روی شانس چنین می‌شوند.</translation>
  </message>
  <message>
   <source>F1 with {level} intervals. These can overlap although the paired difference is clear.</source>
   <translation>شاخص F1 با بازه‌های اطمینان {level}. این بازه‌ها ممکن است هم‌پوشانی داشته باشند، حتی اگر اختلاف زوجی روشن باشد.</translation>
  </message>
  <message>
   <source>First map</source>
   <translation>نقشهٔ اول</translation>
  </message>
  <message>
   <source>Region</source>
   <translation>منطقه</translation>
  </message>
  <message>
   <source>Difference</source>
   <translation>اختلاف</translation>
  </message>
  <message>
   <source>It does not apply, because the points have unequal weights or lie in clusters. The paired difference takes its place.</source>
   <translation>این آزمون کاربرد ندارد، چون نقاط وزن نابرابر دارند یا خوشه‌ای‌اند. اختلاف زوجی جای آن را می‌گیرد.</translation>
  </message>
  <message>
   <source>Points that only the first map gets right: {first}. Only the second: {second}. This gives χ² = {chi2} ({p}), and the exact test gives {exact}.</source>
   <translation>نقاطی که فقط نقشهٔ اول درست دارد: {first}. فقط نقشهٔ دوم: {second}. آمارهٔ کای‌دو {chi2} است ({p}) و آزمون دقیق {exact} می‌دهد.</translation>
  </message>
  <message>
   <source>Validated soil cover</source>
   <translation>پوشش خاک اعتبارسنجی‌شده</translation>
  </message>
  <message>
   <source>That corrects the classifier's own {share}. It was right at {right} of {count} labelled pixels.</source>
   <translation>این عدد برآورد خود طبقه‌بند، {share}، را تعدیل می‌کند. طبقه‌بند در {right} پیکسل از {count} پیکسل برچسب‌خورده درست بود.</translation>
  </message>
  <message>
   <source>If the photos were taken at random places in a field, its cover is {cover}.</source>
   <translation>اگر عکس‌ها در جاهای تصادفی یک مزرعه گرفته شده باشند، پوشش آن مزرعه {cover} است.</translation>
  </message>
  <message>
   <source>Corrected cover</source>
   <translation>پوشش تعدیل‌شده</translation>
  </message>
  <message>
   <source>Classifier's cover</source>
   <translation>پوشش طبقه‌بند</translation>
  </message>
  <message>
   <source>Labelled pixels</source>
   <translation>پیکسل‌های برچسب‌خورده</translation>
  </message>
  <message>
   <source>These photos have a class with no label yet, so they are not in the cover: {names}.</source>
   <translation>این عکس‌ها کلاسی دارند که هنوز برچسب ندارد، پس در پوشش نیامده‌اند: {names}.</translation>
  </message>
  <message>
   <source>Mean</source>
   <translation>میانگین</translation>
  </message>
  <message>
   <source>Cover and accuracy by photo</source>
   <translation>پوشش و صحت هر عکس</translation>
  </message>
  <message>
   <source>Random pixels of each class in each photo were labelled. Weighting them by the class's share of its photo corrects the cover, and every photo weighs the same.</source>
   <translation>پیکسل‌های تصادفی هر کلاس در هر عکس برچسب خوردند. وزن‌دهی آن‌ها با سهم کلاس از عکس، پوشش را تعدیل می‌کند و همهٔ عکس‌ها وزن برابر دارند.</translation>
  </message>
  <message numerus="yes">
   <source>Green plants cover {share} of the ground in {count} photos.</source>
   <translation>
    <numerusform>گیاه سبز در {count} عکس {share} از زمین را می‌پوشاند.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>Straw and plants cover {share} of the ground in {count} photos.</source>
   <translation>
    <numerusform>کاه و گیاه در {count} عکس {share} از زمین را می‌پوشانند.</numerusform>
   </translation>
  </message>
  <message>
   <source>Built-in network</source>
   <translation>شبکهٔ داخلی</translation>
  </message>
  <message>
   <source>There is no figure, as no photo is like those that the model learned from.</source>
   <translation>عددی در دست نیست، چون هیچ عکسی به عکس‌های آموزش مدل شبیه نیست.</translation>
  </message>
  <message>
   <source>Green plants cover {green}, and straw {straw}.</source>
   <translation>گیاه سبز {green} و کاه {straw} را می‌پوشاند.</translation>
  </message>
  <message>
   <source>Single photos range from {low} to {high}.</source>
   <translation>پوشش عکس‌ها از {low} تا {high} است.</translation>
  </message>
  <message>
   <source>To measure straw too, teach it with “Train a soil-cover classifier”.</source>
   <translation>برای اندازه‌گیری کاه، آن را با «آموزش طبقه‌بند پوشش خاک» بیاموزانید.</translation>
  </message>
  <message>
   <source>These photos are unlike those that the model learned from, so they have no figure and are not in the mean: {names}. Take them again, straight down and in daylight. Or mark spots on some of them, and run “Train a soil-cover classifier”. If one has a black or white border, declare that as nodata.</source>
   <translation>این عکس‌ها به عکس‌های آموزش مدل شبیه نیستند، پس عددی ندارند و در میانگین نیامده‌اند: {names}. آن‌ها را دوباره، عمود بر زمین و در نور روز بگیرید. یا روی چند تا از آن‌ها محل‌هایی را علامت بزنید و «آموزش طبقه‌بند پوشش خاک» را اجرا کنید. اگر عکسی حاشیهٔ سیاه یا سفید دارد، آن را بدون داده اعلام کنید.</translation>
  </message>
  <message>
   <source>This model is from an earlier release, and cannot tell when a photo is unlike the one that it learned from. Train it again.</source>
   <translation>این مدل از نسخه‌ای پیشین است و نمی‌تواند عکسی را که به عکس آموزشش شبیه نیست تشخیص دهد. آن را دوباره آموزش دهید.</translation>
  </message>
  <message>
   <source>These were not read, and are not in the mean: {names}.</source>
   <translation>این‌ها خوانده نشدند و در میانگین نیامده‌اند: {names}.</translation>
  </message>
  <message>
   <source>What was left out</source>
   <translation>آنچه کنار گذاشته شد</translation>
  </message>
  <message>
   <source>Cover</source>
   <translation>پوشش</translation>
  </message>
  <message>
   <source>Green plants</source>
   <translation>گیاه سبز</translation>
  </message>
  <message>
   <source>Straw</source>
   <translation>کاه</translation>
  </message>
  <message>
   <source>No figure</source>
   <translation>بدون عدد</translation>
  </message>
  <message>
   <source>For an interval, label the validation sample and run “Accuracy report”.</source>
   <translation>برای داشتن بازه، نمونهٔ اعتبارسنجی را برچسب بزنید و «گزارش ارزیابی صحت» را اجرا کنید.</translation>
  </message>
  <message>
   <source>Not a colour photo</source>
   <translation>عکس رنگی نیست</translation>
  </message>
  <message>
   <source>Cannot be read: save it as a JPEG</source>
   <translation>خوانده نمی‌شود: آن را با قالب JPEG ذخیره کنید</translation>
  </message>
  <message>
   <source>A folder: classify it on its own</source>
   <translation>پوشه است: آن را جداگانه طبقه‌بندی کنید</translation>
  </message>
  <message>
   <source>File</source>
   <translation>فایل</translation>
  </message>
  <message>
   <source>Reason</source>
   <translation>دلیل</translation>
  </message>
  <message>
   <source>“{name}” is unlike the photos that the model learned from, and has no figure.</source>
   <translation>«{name}» به عکس‌های آموزش مدل شبیه نیست و عددی ندارد.</translation>
  </message>
  <message>
   <source>“{name}” and its classes: {share} is green plants.</source>
   <translation>«{name}» و کلاس‌های آن: {share} گیاه سبز است.</translation>
  </message>
  <message>
   <source>“{name}” and its classes: {green} is green plants, {straw} straw (light) and {soil} bare soil (dark).</source>
   <translation>«{name}» و کلاس‌های آن: {green} گیاه سبز، {straw} کاه (روشن) و {soil} خاک لخت (تیره) است.</translation>
  </message>
  <message>
   <source>“{name}” and its classes: {share} is cover (light), and the rest bare soil (dark).</source>
   <translation>«{name}» و کلاس‌های آن: {share} پوشش (روشن) و بقیه خاک لخت (تیره) است.</translation>
  </message>
  <message>
   <source>Each photo was scanned in blocks of 5 × 5 pixels, which a {architecture} neural network on {inputs} classed as bare soil or cover (Varella et al. 2002).</source>
   <translation>هر عکس در بلوک‌های ۵ × ۵ پیکسلی پیمایش شد و شبکهٔ عصبی {architecture} با ورودی {inputs} هر بلوک را خاک لخت یا پوشش طبقه‌بندی کرد (Varella و همکاران، ۲۰۰۲).</translation>
  </message>
  <message>
   <source>Every pixel was classified by a neural network.</source>
   <translation>هر پیکسل با یک شبکهٔ عصبی طبقه‌بندی شد.</translation>
  </message>
  <message>
   <source>A {architecture} network was trained on top of it, at spots marked on photos.</source>
   <translation>یک شبکهٔ {architecture} بر پایهٔ آن، با محل‌های علامت‌خورده روی عکس‌ها آموزش دید.</translation>
  </message>
  <message>
   <source>Every photo with a figure weighs the same in the mean.</source>
   <translation>همهٔ عکس‌های دارای عدد در میانگین وزن برابر دارند.</translation>
  </message>
  <message>
   <source>Within {radius}</source>
   <translation>تا {radius}</translation>
  </message>
  <message>
   <source>Counting each fire once</source>
   <translation>شمارش هر آتش فقط یک بار</translation>
  </message>
  <message>
   <source>Points in touching 1 km cells on the same or consecutive days were joined into fires. A fire counts as confirmed if any of its points is.</source>
   <translation>نقاط سلول‌های یک‌کیلومتری مجاور در یک روز یا روزهای پیاپی یک آتش شمرده شدند. آتش وقتی تأییدشده است که یکی از نقاطش تأیید شده باشد.</translation>
  </message>
  <message>
   <source>Fires</source>
   <translation>آتش‌ها</translation>
  </message>
  <message>
   <source>By fire</source>
   <translation>بر حسب آتش</translation>
  </message>
  <message>
   <source>Results by mosaic</source>
   <translation>نتایج به تفکیک موزاییک</translation>
  </message>
  <message>
   <source>Mosaic</source>
   <translation>موزاییک</translation>
  </message>
  <message>
   <source>Results by “{field}”</source>
   <translation>نتایج بر حسب «{field}»</translation>
  </message>
  <message>
   <source>No evidence</source>
   <translation>بدون نشانه</translation>
  </message>
  <message>
   <source>By chance</source>
   <translation>از روی شانس</translation>
  </message>
  <message>
   <source>Ring</source>
   <translation>حلقه</translation>
  </message>
  <message>
   <source>In this ring</source>
   <translation>در این حلقه</translation>
  </message>
  <message>
   <source>Up to its radius</source>
   <translation>تجمعی</translation>
  </message>
  <message>
   <source>Frequency by distance</source>
   <translation>فراوانی بر حسب فاصله</translation>
  </message>
  <message>
   <source>For these points, each share is a count. Its interval is for the sensor in general, and allows for one fire yielding many points.</source>
   <translation>برای این نقاط، هر سهم یک شمارش است. بازهٔ آن برای سنجنده به طور کلی است و در نظر می‌گیرد که یک آتش نقاط بسیاری می‌سازد.</translation>
  </message>
  <message>
   <source>The circles around a fire point, to scale. The square is a 1.1 km pixel centred on it.</source>
   <translation>دایره‌های پیرامون یک نقطهٔ آتش، در مقیاس. مربع، پیکسلی ۱٫۱ کیلومتری به مرکز آن است.</translation>
  </message>
  <message>
   <source>A logistic curve of having a point within {radius}, against the logarithm of size.</source>
   <translation>منحنی لجستیک داشتن نقطه‌ای تا فاصلهٔ {radius}، بر حسب لگاریتم اندازه.</translation>
  </message>
  <message>
   <source>The odds are even at {area} ha.</source>
   <translation>در {area} هکتار، شانس نیم به نیم است.</translation>
  </message>
  <message>
   <source>Size (ha)</source>
   <translation>اندازه (هکتار)</translation>
  </message>
  <message>
   <source>Chance of detection</source>
   <translation>شانس آشکارسازی</translation>
  </message>
  <message>
   <source>Distance to burn evidence (km)</source>
   <translation>فاصله تا نشانهٔ سوختگی (کیلومتر)</translation>
  </message>
  <message>
   <source>Share of points</source>
   <translation>سهم نقاط</translation>
  </message>
  <message>
   <source>The solid line is the fire points, and the dashed line random points. The gap between them is what the sensor adds to chance.</source>
   <translation>خط پیوسته نقاط آتش است و خط‌چین نقاط تصادفی. فاصلهٔ میان آن‌ها چیزی است که سنجنده به شانس می‌افزاید.</translation>
  </message>
  <message>
   <source>{share} of the points lie on the evidence itself.</source>
   <translation>{share} از نقاط روی خود نشانه قرار دارند.</translation>
  </message>
  <message>
   <source>From the other {count} within {radius}, the nearest evidence lies on average {distance} m to the {direction} (bearing {bearing}°).</source>
   <translation>برای {count} نقطهٔ دیگر تا {radius}، نزدیک‌ترین نشانه به‌طور میانگین {distance} متر به سوی {direction} است (آزیموت {bearing} درجه).</translation>
  </message>
  <message>
   <source>That describes where the scars lie around the points. It is not an estimate of a shift in their position.</source>
   <translation>این جای لکه‌ها را پیرامون نقاط توصیف می‌کند و برآورد جابه‌جایی مکان آن‌ها نیست.</translation>
  </message>
  <message>
   <source>over {limit}</source>
   <translation>بیش از {limit}</translation>
  </message>
  <message>
   <source>Distance and direction</source>
   <translation>فاصله و جهت</translation>
  </message>
  <message>
   <source>Lie within (m)</source>
   <translation>حداکثر فاصله (متر)</translation>
  </message>
  <message>
   <source>Where the nearest evidence lies, with each fire point at the centre. The cross is the mean.</source>
   <translation>جای نزدیک‌ترین نشانه، وقتی هر نقطهٔ آتش در مرکز باشد. علامت به‌علاوه میانگین است.</translation>
  </message>
  <message>
   <source>north-east</source>
   <translation>شمال شرق</translation>
  </message>
  <message>
   <source>east</source>
   <translation>شرق</translation>
  </message>
  <message>
   <source>south-east</source>
   <translation>جنوب شرق</translation>
  </message>
  <message>
   <source>south</source>
   <translation>جنوب</translation>
  </message>
  <message>
   <source>south-west</source>
   <translation>جنوب غرب</translation>
  </message>
  <message>
   <source>west</source>
   <translation>غرب</translation>
  </message>
  <message>
   <source>north-west</source>
   <translation>شمال غرب</translation>
  </message>
  <message>
   <source>A scar is missed if no judged point of its period lies within the radius. A wide radius credits scars with their neighbours' points. Only scars within the ground and the dates that the points span are counted.</source>
   <translation>لکه‌ای ازدست‌رفته است که هیچ نقطهٔ داوری‌شده‌ای از دوره‌اش درون شعاع نباشد. شعاع بزرگ نقاط همسایه‌ها را هم به حساب لکه می‌گذارد. تنها لکه‌های درون گسترهٔ مکانی و زمانی نقاط شمرده می‌شوند.</translation>
  </message>
  <message>
   <source>Scars</source>
   <translation>سوختگی‌ها</translation>
  </message>
  <message>
   <source>Share with no point</source>
   <translation>سهم بدون نقطه</translation>
  </message>
  <message>
   <source>Total</source>
   <translation>جمع</translation>
  </message>
  <message>
   <source>By area</source>
   <translation>بر حسب مساحت</translation>
  </message>
  <message>
   <source>Mosaic {name}:</source>
   <translation>موزاییک {name}:</translation>
  </message>
  <message>
   <source>An interpreter noted for each of {count} fire points the smallest circle that held burn evidence.</source>
   <translation>مفسر برای هر یک از {count} نقطهٔ آتش کوچک‌ترین دایرهٔ دارای نشانهٔ سوختگی را ثبت کرد.</translation>
  </message>
  <message>
   <source>The protocol views each point over the image at a scale of 1:100,000.</source>
   <translation>در این روش هر نقطه روی تصویر در مقیاس ۱:۱۰۰٬۰۰۰ دیده می‌شود.</translation>
  </message>
  <message>
   <source>The smallest radius, 1.5 km, holds a 1.1 km AVHRR pixel whether the coordinate is its centre or a corner.</source>
   <translation>کوچک‌ترین شعاع، ۱٫۵ کیلومتر، پیکسل ۱٫۱ کیلومتری AVHRR را در بر می‌گیرد، چه مختصات مرکز آن باشد چه گوشه‌اش.</translation>
  </message>
  <message>
   <source>The mosaics are strata, each weighted by its population.</source>
   <translation>موزاییک‌ها طبقه‌اند و هر یک با جامعه‌اش وزن‌دهی شده است.</translation>
  </message>
  <message>
   <source>They were drawn from {population} points, and the intervals are corrected for that finite population.</source>
   <translation>این نقاط از میان {population} نقطه برداشته شده‌اند و بازه‌ها برای این جامعهٔ متناهی تصحیح شده‌اند.</translation>
  </message>
  <message>
   <source>The image is of {date}.</source>
   <translation>تاریخ تصویر {date} است.</translation>
  </message>
  <message>
   <source>The images date from {first} to {last}.</source>
   <translation>تاریخ تصویرها از {first} تا {last} است.</translation>
  </message>
  <message>
   <source>The points of the two half-months before each image were eligible.</source>
   <translation>نقاط دو نیم‌ماه پیش از هر تصویر واجد شرایط بودند.</translation>
  </message>
  <message>
   <source>The points of the {days} days before each image were eligible.</source>
   <translation>نقاط {days} روز پیش از هر تصویر واجد شرایط بودند.</translation>
  </message>
  <message>
   <source>Of those {population}, a margin of {margin} at {level} confidence takes {size}, by the binomial formula with p = 0.5 and the finite population correction.</source>
   <translation>از این {population} نقطه، حاشیهٔ {margin} با اطمینان {level}، بنا بر فرمول دوجمله‌ای با p = ۰٫۵ و تصحیح جامعهٔ متناهی، {size} نقطه می‌خواهد.</translation>
  </message>
  <message>
   <source>They were taken at even steps down the list, from a random start with the seed {seed}.</source>
   <translation>نقاط با گام‌های برابر در طول فهرست، از آغازی تصادفی با بذر {seed}، برداشته شدند.</translation>
  </message>
  <message>
   <source>Each of {count} fire points was measured on the WGS 84 ellipsoid to the nearest edge of the burn evidence in “{name}”, with zero inside it.</source>
   <translation>فاصلهٔ هر یک از {count} نقطهٔ آتش روی بیضوی WGS 84 تا نزدیک‌ترین لبهٔ نشانهٔ سوختگی در «{name}» اندازه‌گیری شد و درون آن صفر بود.</translation>
  </message>
  <message>
   <source>It was read as {products}.</source>
   <translation>این شواهد به عنوان {products} خوانده شد.</translation>
  </message>
  <message>
   <source>Points seen from {first} to {last} (UTC) were eligible.</source>
   <translation>نقاط مشاهده‌شده از {first} تا {last} (به وقت جهانی) به حساب آمدند.</translation>
  </message>
  <message>
   <source>Points on ground that was not observed were left out.</source>
   <translation>نقاط روی زمین مشاهده‌نشده کنار گذاشته شدند.</translation>
  </message>
  <message>
   <source>Pixels above zero were read as burned.</source>
   <translation>پیکسل‌های بالای صفر سوخته خوانده شدند.</translation>
  </message>
  <message>
   <source>Pixels at or above {threshold} were read as burned.</source>
   <translation>پیکسل‌های برابر یا بالاتر از {threshold} سوخته خوانده شدند.</translation>
  </message>
  <message>
   <source>Pixels were read as the days of {year} on which they burned.</source>
   <translation>مقدار پیکسل‌ها روز سوختن در سال {year} خوانده شد.</translation>
  </message>
  <message>
   <source>Pixels were read as the months of {year} in which they burned.</source>
   <translation>پیکسل‌ها به عنوان ماه‌های سوختن در سال {year} خوانده شدند.</translation>
  </message>
  <message>
   <source>Evidence confirmed only the points of the {days} days before its image.</source>
   <translation>هر نشانه فقط نقاط {days} روز پیش از تصویر خود را تأیید کرد.</translation>
  </message>
  <message>
   <source>Evidence confirmed only the points of the two half-months before its image.</source>
   <translation>هر نشانه فقط نقاط دو نیم‌ماه پیش از تصویر خود را تأیید کرد.</translation>
  </message>
  <message>
   <source>Evidence confirmed only the points between its image and the one before.</source>
   <translation>شواهد تنها نقاط میان تصویر خود و تصویر پیشین را تأیید کرد.</translation>
  </message>
  <message>
   <source>Evidence confirmed only the points within {days} days of its burn date.</source>
   <translation>هر نشانه فقط نقاطی را تأیید کرد که حداکثر {days} روز با تاریخ سوختن آن فاصله داشتند.</translation>
  </message>
  <message>
   <source>Evidence confirmed only the points within {days} days of its fire, which was taken to last {season} days where it has no end on record.</source>
   <translation>شواهد تنها نقاط تا {days} روز از آتش خود را تأیید کرد؛ آتشی که پایانش ثبت نشده {season} روزه فرض شد.</translation>
  </message>
  <message>
   <source>Evidence confirmed only the points of its own month.</source>
   <translation>هر نشانه فقط نقاط ماه خود را تأیید کرد.</translation>
  </message>
  <message>
   <source>Evidence confirmed only the points of its own year.</source>
   <translation>شواهد تنها نقاط سال خود را تأیید کرد.</translation>
  </message>
  <message>
   <source>The same, by fire</source>
   <translation>همان، به ازای هر آتش</translation>
  </message>
  <message>
   <source>Verification of fire points</source>
   <translation>راستی‌آزمایی نقاط آتش</translation>
  </message>
  <message>
   <source>Of {count} fire points, {share} lie within {radius} of burn evidence.</source>
   <translation>از {count} نقطهٔ آتش، {share} حداکثر {radius} با نشانهٔ سوختگی فاصله دارند.</translation>
  </message>
  <message>
   <source>That is the least it can be, as the evidence does not say where it looked: on the ground that it saw, the share is between {least} and {most}. OBSERVED settles it.</source>
   <translation>این کمترین مقدار ممکن است، زیرا شواهد نمی‌گوید کجا را دیده است: در زمینی که دیده، سهم میان {least} و {most} است. OBSERVED آن را روشن می‌کند.</translation>
  </message>
  <message>
   <source>Within {radius} the share is {share}.</source>
   <translation>تا {radius} این سهم {share} است.</translation>
  </message>
  <message numerus="yes">
   <source>They make up {count} fires, of which {share} have a point within {radius}.</source>
   <translation>
    <numerusform>این نقاط {count} آتش می‌سازند، که {share} آن‌ها نقطه‌ای تا فاصلهٔ {radius} دارند.</numerusform>
   </translation>
  </message>
  <message>
   <source>Points placed at random nearby would score {shares}.</source>
   <translation>نقاطی که تصادفی در همان نزدیکی گذاشته شوند به {shares} می‌رسند.</translation>
  </message>
  <message>
   <source>{share} within {radius}</source>
   <translation>{share} تا {radius}</translation>
  </message>
  <message>
   <source>Rows with impossible coordinates were left out, and their number is {count}. A spreadsheet often causes this, by turning -13.145 into -13145. Download the file again if you can.</source>
   <translation>سطرهای دارای مختصات ناممکن کنار گذاشته شدند و شمار آن‌ها {count} است. صفحه‌گسترده‌ها اغلب با تبدیل ⁦-13.145⁩ به ⁦-13145⁩ چنین می‌کنند. اگر می‌توانید فایل را دوباره دریافت کنید.</translation>
  </message>
  <message>
   <source>The population size is unknown, so the intervals have no finite-population correction.</source>
   <translation>حجم جامعه معلوم نیست، پس بازه‌ها تصحیح جامعهٔ متناهی ندارند.</translation>
  </message>
  <message>
   <source>No dates were given, so all points were taken, whenever they were seen.</source>
   <translation>تاریخی داده نشد، پس همهٔ نقاط با هر تاریخی به حساب آمدند.</translation>
  </message>
  <message>
   <source>This evidence is itself built with the help of fire points, so it is not independent of them, and flatters them: {products}.</source>
   <translation>این شواهد خود به کمک نقاط آتش ساخته شده است، پس مستقل از آن‌ها نیست و آن‌ها را بهتر نشان می‌دهد: {products}.</translation>
  </message>
  <message>
   <source>The raster has no value for unburned ground, so its nodata was read as unburned.</source>
   <translation>رستر برای زمین نسوخته مقداری ندارد، پس پیکسل‌های بدون دادهٔ آن نسوخته خوانده شدند.</translation>
  </message>
  <message>
   <source>These points are not shown to beat chance at these radii: {radii}.</source>
   <translation>برتری این نقاط بر شانس در این شعاع‌ها نشان داده نشده است: {radii}.</translation>
  </message>
  <message>
   <source>The observed ground is too small to give a chance rate.</source>
   <translation>زمین مشاهده‌شده برای محاسبهٔ نرخ شانسی بیش از حد کوچک است.</translation>
  </message>
  <message>
   <source>The points of one fire were treated as a cluster. The {level} intervals are Jeffreys limits (Brown et al. 2001) for an effective number of points. That is MapProof's own blend of the design effect that the likeness within fires implies and a jackknife's.</source>
   <translation>نقاط هر آتش یک خوشه گرفته شدند. بازه‌های {level} حدود جفریز (Brown et al. 2001) برای شمار مؤثر نقاط‌اند. این شمار، ترکیب خود MapProof از اثر طرح برآمده از همانندی درون آتش‌ها و اثر طرح جک‌نایف است.</translation>
  </message>
  <message>
   <source>The frequencies within {radii} have {level} Jeffreys intervals (Brown et al. 2001).</source>
   <translation>فراوانی‌ها تا {radii} بازهٔ اطمینان {level} جفریز دارند (Brown و همکاران، ۲۰۰۱).</translation>
  </message>
  <message>
   <source>The chance rate is that of {count} copies of the points, each moved by one to two times the largest radius and judged on its own day. A copy goes along a random line, more often to the side with more points, so that it stays in its district.</source>
   <translation>نرخ شانسی از {count} رونوشت نقاط به دست آمد، که هر یک به اندازهٔ یک تا دو برابر بزرگ‌ترین شعاع جابه‌جا و در روز خودش داوری شد. هر رونوشت در راستایی تصادفی و بیشتر به سویی که نقاط بیشتری دارد می‌رود تا در ناحیهٔ خود بماند.</translation>
  </message>
  <message>
   <source>Points drawn: {size} of {population}.</source>
   <translation>نقاط برداشته‌شده: {size} از {population}.</translation>
  </message>
  <message>
   <source>{first} · {second}</source>
   <translation>{first} · {second}</translation>
  </message>
  <message>
   <source>Count</source>
   <translation>شمار</translation>
  </message>
  <message>
   <source>Agreement between interpreters</source>
   <translation>توافق میان مفسران</translation>
  </message>
  <message>
   <source>Points that got a label: {labelled}. Points left empty as disputed: {disputed}.</source>
   <translation>نقاط برچسب‌خورده: {labelled}. نقاطی که به سبب اختلاف خالی ماندند: {disputed}.</translation>
  </message>
  <message>
   <source>No point was labelled twice, so agreement cannot be measured.</source>
   <translation>هیچ نقطه‌ای دو بار برچسب نخورده است، پس توافق را نمی‌توان سنجید.</translation>
  </message>
  <message numerus="yes">
   <source>On the {count} points labelled more than once, agreement is {share}, and kappa is {kappa}.</source>
   <translation>
    <numerusform>در {count} نقطه‌ای که بیش از یک بار برچسب خورده‌اند، توافق {share} و ضریب کاپا {kappa} است.</numerusform>
   </translation>
  </message>
  <message>
   <source>Settle the disputed points in the labelling dock. They are the hard ones, so leaving them out flatters the map.</source>
   <translation>نقاط مورد اختلاف را در پنل برچسب‌زنی حل کنید. این‌ها نقاط دشوارند و کنار گذاشتنشان صحت نقشه را به‌طور کاذب بالا می‌برد.</translation>
  </message>
  <message>
   <source>Some of the sample's own labels were outvoted or disputed, and their number is {count}.</source>
   <translation>برخی از برچسب‌های خود نمونه رأی نیاوردند یا مورد اختلاف شدند، و شمارشان {count} است.</translation>
  </message>
  <message>
   <source>Labels whose id is not in the sample were left out. Their number is {count}.</source>
   <translation>برچسب‌هایی که شناسه‌شان در نمونه نیست کنار گذاشته شدند. شمار آن‌ها {count} است.</translation>
  </message>
  <message>
   <source>Labels were joined to the sample by id. Each point took its commonest label, and ties were left for a joint decision.</source>
   <translation>برچسب‌ها بر پایهٔ شناسه به نمونه پیوستند. هر نقطه پرتکرارترین برچسب خود را گرفت و آرای برابر برای تصمیم مشترک ماندند.</translation>
  </message>
  <message>
   <source>A share of cover took the mean of its answers.</source>
   <translation>سهم پوشش، میانگین پاسخ‌هایش را گرفت.</translation>
  </message>
  <message>
   <source>Agreement between the two interpreters was measured by Cohen's (1960) kappa, with no design weights.</source>
   <translation>توافق دو مفسر با کاپای Cohen‏ (۱۹۶۰) و بدون وزن‌های طرح نمونه‌گیری سنجیده شد.</translation>
  </message>
  <message>
   <source>Agreement was measured over all pairs of interpreters by Fleiss's (1971) kappa, with no design weights.</source>
   <translation>توافق روی همهٔ جفت‌های مفسران با کاپای Fleiss‏ (۱۹۷۱) و بدون وزن‌های طرح نمونه‌گیری سنجیده شد.</translation>
  </message>
  <message>
   <source>Agreement with the others</source>
   <translation>توافق با دیگران</translation>
  </message>
  <message>
   <source>Where one interpreter gave the class, this is how often another gave it too.</source>
   <translation>وقتی یک مفسر این کلاس را داده، این نسبت مواردی است که دیگری هم آن را داده است.</translation>
  </message>
  <message>
   <source>Agreement by class</source>
   <translation>توافق به تفکیک کلاس</translation>
  </message>
  <message>
   <source>Agreement by question</source>
   <translation>توافق به تفکیک پرسش</translation>
  </message>
  <message>
   <source>Pairs of labels given to the same point. With more than two interpreters, each pair counts both ways.</source>
   <translation>جفت برچسب‌های داده‌شده به یک نقطه. با بیش از دو مفسر، هر جفت در هر دو جهت شمرده می‌شود.</translation>
  </message>
  <message>
   <source>One interpreter (rows)</source>
   <translation>یک مفسر (سطرها)</translation>
  </message>
  <message>
   <source>The other (columns)</source>
   <translation>مفسر دیگر (ستون‌ها)</translation>
  </message>
  <message>
   <source>green as built in</source>
   <translation>سبز از شبکهٔ داخلی</translation>
  </message>
  <message>
   <source>green learned anew</source>
   <translation>سبز از نو آموخته</translation>
  </message>
  <message>
   <source>MapProof's built-in network finds green plants by the colour and texture around each pixel. It learned from the wheat photos of Zenkl et al. (2022).</source>
   <translation>شبکهٔ داخلی MapProof گیاه سبز را از رنگ و بافت پیرامون هر پیکسل می‌یابد. این شبکه از عکس‌های گندم Zenkl و همکاران (۲۰۲۲) آموخته است.</translation>
  </message>
  <message>
   <source>Photos unlike those that were marked are left to the built-in network.</source>
   <translation>عکس‌هایی که به عکس‌های علامت‌خورده شبیه نیستند به شبکهٔ داخلی سپرده می‌شوند.</translation>
  </message>
  <message>
   <source>Before you quote this</source>
   <translation>پیش از نقل این اعداد</translation>
  </message>
  <message>
   <source>Date</source>
   <translation>تاریخ</translation>
  </message>
  <message>
   <source>Software</source>
   <translation>نرم‌افزار</translation>
  </message>
  <message>
   <source>The calculations were made with the MapProof plugin for QGIS.</source>
   <translation>محاسبات با افزونهٔ MapProof برای QGIS انجام شد.</translation>
  </message>
  <message>
   <source>Methods</source>
   <translation>روش</translation>
  </message>
  <message>
   <source>Table {number}</source>
   <translation>جدول {number}</translation>
  </message>
  <message>
   <source>Figure {number}</source>
   <translation>شکل {number}</translation>
  </message>
  <message>
   <source>Standard error</source>
   <translation>خطای استاندارد</translation>
  </message>
  <message>
   <source>Background taken in (1 − specificity)</source>
   <translation>پس‌زمینهٔ دربرگرفته (یک منهای ویژگی)</translation>
  </message>
  <message>
   <source>Occurrences taken in (sensitivity)</source>
   <translation>نقاط وقوع دربرگرفته (حساسیت)</translation>
  </message>
  <message>
   <source>The dashed line is chance, and the dot is the best threshold.</source>
   <translation>خط‌چین شانس است و نقطه بهترین آستانه.</translation>
  </message>
  <message>
   <source>The curve</source>
   <translation>منحنی</translation>
  </message>
  <message>
   <source>The area under the curve is {auc} ({level} interval: {interval}), where 0.5 is chance and 1 is perfect.</source>
   <translation>سطح زیر منحنی {auc} است (بازهٔ اطمینان {level}: {interval})؛ ۰٫۵ یعنی شانس و ۱ یعنی کامل.</translation>
  </message>
  <message>
   <source>The best threshold is {threshold}. Scores at or above it take in {hits} of the occurrences and {alarms} of the background.</source>
   <translation>بهترین آستانه {threshold} است. امتیازهای برابر یا بالاتر از آن {hits} از نقاط وقوع و {alarms} از پس‌زمینه را در بر می‌گیرند.</translation>
  </message>
  <message>
   <source>The scores do worse than chance. Check whether low scores mean more likely.</source>
   <translation>امتیازها از شانس بدترند. بررسی کنید که آیا امتیاز کمتر به معنای احتمال بیشتر است.</translation>
  </message>
  <message>
   <source>The scores at {count} occurrence points were compared with those of the whole map, weighted by area.</source>
   <translation>امتیاز {count} نقطهٔ وقوع با امتیازهای کل نقشه، با وزن مساحت، مقایسه شد.</translation>
  </message>
  <message>
   <source>The scores at {count} occurrence points were compared with those at {absences} absence points.</source>
   <translation>امتیاز {count} نقطهٔ وقوع با امتیاز {absences} نقطهٔ عدم وقوع مقایسه شد.</translation>
  </message>
  <message>
   <source>The AUC is the chance that an occurrence outranks the background, with ties counted as a half. Its standard error follows DeLong et al. (1988), and treats the points as independent.</source>
   <translation>AUC احتمال آن است که یک رخداد رتبه‌ای بالاتر از زمینه بگیرد، و تساوی نصف شمرده می‌شود. خطای معیار آن از DeLong و همکاران (1988) پیروی می‌کند و نقاط را مستقل می‌گیرد.</translation>
  </message>
  <message>
   <source>The threshold maximises sensitivity plus specificity, and will do a little worse on new points.</source>
   <translation>این آستانه مجموع حساسیت و ویژگی را بیشینه می‌کند و روی نقاط تازه اندکی ضعیف‌تر خواهد بود.</translation>
  </message>
  <message>
   <source>Below</source>
   <translation>پایین</translation>
  </message>
  <message>
   <source>Standard error of the area of “{name}”, as a share of it</source>
   <translation>خطای استاندارد مساحت «{name}»، به نسبت خود آن</translation>
  </message>
  <message>
   <source>Its interval, as the report will quote it</source>
   <translation>بازهٔ آن، چنان‌که گزارش خواهد داد</translation>
  </message>
  <message>
   <source>Points, and under them the standard error to expect in that class's user's accuracy.</source>
   <translation>شمار نقاط، و زیر آن خطای استاندارد مورد انتظار در صحت کاربر آن کلاس.</translation>
  </message>
  <message>
   <source>The allocation table holds the first of these, in bold.</source>
   <translation>جدول تخصیص نخستین این‌ها را دارد که پررنگ است.</translation>
  </message>
  <message>
   <source>So far</source>
   <translation>تاکنون</translation>
  </message>
  <message>
   <source>To add</source>
   <translation>برای افزودن</translation>
  </message>
  <message>
   <source>Expected to be “{name}”</source>
   <translation>سهم مورد انتظار «{name}»</translation>
  </message>
  <message>
   <source>Stratum</source>
   <translation>طبقه</translation>
  </message>
  <message>
   <source>Give the allocation table to “Stratified random points”, with the same map and other inputs.</source>
   <translation>جدول تخصیص را با همان نقشه و دیگر ورودی‌ها به «نقاط تصادفی طبقه‌بندی‌شده» بدهید.</translation>
  </message>
  <message>
   <source>It takes {size} points to know the area of “{name}” to within {margin} of itself, at {level} confidence. Expect the report to quote {interval}.</source>
   <translation>برای دانستن مساحت «{name}» با حاشیهٔ {margin} از خودش و اطمینان {level}، {size} نقطه لازم است. انتظار داشته باشید که گزارش {interval} را بدهد.</translation>
  </message>
  <message>
   <source>With the classes as strata, it would take {size}.</source>
   <translation>با کلاس‌ها به عنوان طبقه، {size} نقطه لازم بود.</translation>
  </message>
  <message>
   <source>The formula asks for {size} points ({exact} before rounding), for a margin of {margin} at {level} confidence.</source>
   <translation>فرمول برای حاشیهٔ خطای {margin} در سطح اطمینان {level} به {size} نقطه می‌رسد ({exact} پیش از گرد کردن).</translation>
  </message>
  <message>
   <source>Giving each class at least {least} takes {total}, and the allocation table has that many.</source>
   <translation>برای دادن دست‌کم {least} نقطه به هر کلاس {total} نقطه لازم است و جدول تخصیص همین تعداد را دارد.</translation>
  </message>
  <message>
   <source>Expect the report to quote {interval} around the overall accuracy.</source>
   <translation>انتظار داشته باشید که گزارش {interval} را پیرامون صحت کلی بدهد.</translation>
  </message>
  <message numerus="yes">
   <source>Add {count} points to the {held} so far, for a margin of {margin}.</source>
   <translation>
    <numerusform>برای حاشیهٔ خطای {margin}، {count} نقطه به {held} نقطهٔ کنونی بیفزایید.</numerusform>
   </translation>
  </message>
  <message>
   <source>The {held} points so far are enough for a margin of {margin}.</source>
   <translation>{held} نقطهٔ کنونی برای حاشیهٔ خطای {margin} بس است.</translation>
  </message>
  <message>
   <source>Expect the report to quote {interval} around the area of “{name}”.</source>
   <translation>انتظار داشته باشید که گزارش {interval} را پیرامون مساحت «{name}» بیاورد.</translation>
  </message>
  <message>
   <source>Label every point of this plan. Stopping as soon as the interval looks narrow biases the result.</source>
   <translation>همهٔ نقاط این طرح را برچسب بزنید. توقف به محض باریک به نظر رسیدن بازه، نتیجه را اریب می‌کند.</translation>
  </message>
  <message>
   <source>The points that rare classes get are missing from the large ones, so expect a margin of {margin}. Add points, or lower the minimum, to narrow it.</source>
   <translation>نقاطی که به کلاس‌های کمیاب می‌رسد از کلاس‌های بزرگ کم می‌شود، پس حاشیهٔ خطای {margin} را انتظار داشته باشید. برای کاهش آن نقطه بیفزایید یا حداقل را کم کنید.</translation>
  </message>
  <message>
   <source>The sample of {held} points was planned anew when {labelled} had labels. Its size is the smallest for which the {level} interval, worked out at the counts that those labels predict, reaches no more than {margin} to either side.</source>
   <translation>نمونهٔ {held} نقطه‌ای هنگامی که {labelled} نقطه برچسب داشت از نو طرح‌ریزی شد. حجم آن کمترین حجمی است که در آن بازهٔ {level}، با شمارش‌هایی که آن برچسب‌ها پیش‌بینی می‌کنند، از هیچ سو بیش از {margin} نمی‌رود.</translation>
  </message>
  <message>
   <source>The sample size is the smallest for which the {level} interval of the area of “{name}”, worked out at the expected counts, reaches no more than {margin} of that area to either side. Its user's accuracy was taken as {users} and its producer's accuracy as {producers}, with most errors in the doubtful strata.</source>
   <translation>حجم نمونه کمترین حجمی است که در آن بازهٔ {level} مساحت «{name}»، با شمارش‌های مورد انتظار، از هیچ سو بیش از {margin} آن مساحت نمی‌رود. صحت کاربر آن {users} و صحت تولیدکنندهٔ آن {producers} گرفته شد و بیشتر خطاها در طبقه‌های مشکوک فرض شدند.</translation>
  </message>
  <message>
   <source>The sample size follows the binomial formula n = z² p (1 − p) / E², with an expected accuracy p of {share}, a margin E of {margin} and {level} confidence.</source>
   <translation>حجم نمونه از فرمول دوجمله‌ای ⁦n = z² p (1 − p) / E²⁩ با صحت مورد انتظار {share}، حاشیهٔ خطای {margin} و سطح اطمینان {level} به دست آمد.</translation>
  </message>
  <message>
   <source>The sample size follows the multinomial formula of Tortora (1978), so that the shares of all {count} classes lie within {margin} together at {level} confidence, for a class share of {share}.</source>
   <translation>حجم نمونه از فرمول چندجمله‌ای Tortora‏ (۱۹۷۸) به دست آمد تا سهم هر {count} کلاس هم‌زمان در سطح اطمینان {level} درون حاشیهٔ {margin} باشد، برای سهم کلاس {share}.</translation>
  </message>
  <message>
   <source>The sample size follows equation 13 of Olofsson et al. (2014), from the mapped shares and expected user's accuracies of the classes, for a standard error of {error} in overall accuracy.</source>
   <translation>حجم نمونه از رابطهٔ ۱۳ در Olofsson و همکاران (۲۰۱۴)، بر پایهٔ سهم نقشه‌ای و صحت کاربر مورد انتظار کلاس‌ها، برای خطای استاندارد {error} در صحت کلی به دست آمد.</translation>
  </message>
  <message>
   <source>The sample size is the smallest for which the {level} interval of the area of “{name}”, worked out at the expected counts, reaches no more than {margin} of that area to either side. The class covers {share} of the map. Its user's accuracy was taken as {users} and its producer's accuracy as {producers}, with omissions spread evenly over the other classes. Equation 13 of Olofsson et al. (2014), for the conventional margin, gives {conventional} points.</source>
   <translation>اندازهٔ نمونه کوچک‌ترین اندازه‌ای است که با آن بازهٔ {level} مساحت «{name}»، با شمارش‌های مورد انتظار، در هیچ سو از {margin} آن مساحت فراتر نرود. این کلاس {share} از نقشه را می‌پوشاند. صحت کاربر آن {users} و صحت تولیدکنندهٔ آن {producers} فرض شد، با خطاهای حذفی که یکنواخت در کلاس‌های دیگر پخش شده‌اند. معادلهٔ ۱۳ Olofsson و همکاران (2014)، برای حاشیهٔ متعارف، {conventional} نقطه می‌دهد.</translation>
  </message>
  <message>
   <source>It was corrected for a finite population of {population}.</source>
   <translation>این حجم برای جامعهٔ متناهی {population} تصحیح شد.</translation>
  </message>
  <message>
   <source>This gives {size} points.</source>
   <translation>نتیجه {size} نقطه است.</translation>
  </message>
  <message>
   <source>Those shares and accuracies were: {classes}.</source>
   <translation>این سهم‌ها و صحت‌ها چنین بود: {classes}.</translation>
  </message>
  <message>
   <source>In all, {total} points were shared among the classes by the rule “{rule}”, with at least {least} for each that has so many pixels: {points}.</source>
   <translation>در مجموع {total} نقطه با قاعدهٔ «{rule}» میان کلاس‌ها تقسیم شد، با دست‌کم {least} نقطه برای هر کلاسی که این تعداد پیکسل دارد: {points}.</translation>
  </message>
  <message>
   <source>That minimum is the one that Congalton (1991) recommends.</source>
   <translation>این کمینه همان است که Congalton (1991) توصیه می‌کند.</translation>
  </message>
  <message>
   <source>Training of the soil-cover classifier</source>
   <translation>آموزش طبقه‌بند پوشش خاک</translation>
  </message>
  <message>
   <source>The model measures green plants.</source>
   <translation>مدل گیاه سبز را اندازه می‌گیرد.</translation>
  </message>
  <message>
   <source>The model measures green plants and straw apart.</source>
   <translation>مدل گیاه سبز و کاه را جداگانه اندازه می‌گیرد.</translation>
  </message>
  <message>
   <source>The model measures green plants and straw together.</source>
   <translation>مدل گیاه سبز و کاه را با هم اندازه می‌گیرد.</translation>
  </message>
  <message>
   <source>It gets {share} of {count} blocks right, on photos that it was not trained on.</source>
   <translation>در عکس‌هایی که روی آن‌ها آموزش ندیده است، {share} از {count} بلوک را درست طبقه‌بندی می‌کند.</translation>
  </message>
  <message>
   <source>It gets {share} of {count} held-out blocks right, on ground and in light that it was trained on.</source>
   <translation>در همان زمین و نوری که با آن آموزش دیده است، {share} از {count} بلوک کنارگذاشته را درست طبقه‌بندی می‌کند.</translation>
  </message>
  <message>
   <source>The spots did not improve on the built-in network, so it was kept.</source>
   <translation>محل‌های علامت‌خورده شبکهٔ داخلی را بهتر نکردند، پس همان نگه داشته شد.</translation>
  </message>
  <message>
   <source>It gives figures only for photos like those that were marked. Mark more to widen that.</source>
   <translation>فقط برای عکس‌های شبیه به عکس‌های علامت‌خورده عدد می‌دهد. برای گسترش آن، عکس‌های بیشتری را علامت بزنید.</translation>
  </message>
  <message>
   <source>Architecture</source>
   <translation>معماری</translation>
  </message>
  <message>
   <source>Blocks right on other photos</source>
   <translation>بلوک‌های درست در عکس‌های دیگر</translation>
  </message>
  <message>
   <source>Blocks right on the same photo</source>
   <translation>بلوک‌های درست در همان عکس</translation>
  </message>
  <message>
   <source>Training blocks</source>
   <translation>بلوک‌های تعلیمی</translation>
  </message>
  <message>
   <source>These classes may be green plants or straw, so only the sum is measured: {classes}. To get them apart, name the green ones in GREEN_CLASSES.</source>
   <translation>این کلاس‌ها ممکن است گیاه سبز یا کاه باشند، پس فقط مجموع اندازه‌گیری می‌شود: {classes}. برای جدا کردنشان، کلاس‌های سبز را در GREEN_CLASSES نام ببرید.</translation>
  </message>
  <message>
   <source>Candidates</source>
   <translation>گزینه‌ها</translation>
  </message>
  <message>
   <source>Blocks</source>
   <translation>بلوک‌ها</translation>
  </message>
  <message>
   <source>Errors are mean squared errors. The network kept is in bold.</source>
   <translation>خطاها میانگین مربع خطا هستند. شبکهٔ برگزیده پررنگ است.</translation>
  </message>
  <message>
   <source>Green is learned anew only if that validates clearly better.</source>
   <translation>سبز تنها وقتی از نو آموخته می‌شود که اعتبارسنجی آن آشکارا بهتر باشد.</translation>
  </message>
  <message>
   <source>Accuracy by photo</source>
   <translation>صحت هر عکس</translation>
  </message>
  <message>
   <source>Bare soil</source>
   <translation>خاک لخت</translation>
  </message>
  <message>
   <source>Counts as</source>
   <translation>به‌عنوان</translation>
  </message>
  <message>
   <source>Following Varella et al. (2002), a network with tanh hidden layers and logistic outputs was trained on {count} blocks of 5 × 5 colour ratios.</source>
   <translation>به پیروی از Varella و همکاران (۲۰۰۲)، شبکه‌ای با لایه‌های پنهان تانژانت هذلولوی و خروجی‌های لجستیک با {count} بلوک ۵ × ۵ از نسبت‌های رنگی آموزش دید.</translation>
  </message>
  <message>
   <source>A second network was trained on its inputs and its output at {count} blocks of 5 × 5 pixels, under varied exposure.</source>
   <translation>شبکهٔ دومی با ورودی‌ها و خروجی آن در {count} بلوک ۵ × ۵ پیکسلی و با نوردهی‌های گوناگون آموزش دید.</translation>
  </message>
  <message>
   <source>Candidates were compared by their error on separate validation blocks.</source>
   <translation>گزینه‌ها با خطایشان روی بلوک‌های اعتبارسنجی جداگانه مقایسه شدند.</translation>
  </message>
  <message>
   <source>Candidates were compared by cross-validation, with whole photos held out.</source>
   <translation>گزینه‌ها با اعتبارسنجی متقابل و کنار گذاشتن عکس‌های کامل مقایسه شدند.</translation>
  </message>
  <message>
   <source>Candidates were compared by their error in four-fold cross-validation.</source>
   <translation>گزینه‌ها با خطای اعتبارسنجی متقابل چهاربخشی مقایسه شدند.</translation>
  </message>
  <message>
   <source>Batch gradient descent on squared error ran for {epochs} epochs, and the best of {starts} random starts was kept.</source>
   <translation>گرادیان کاهشی دسته‌ای روی مربع خطا {epochs} دوره اجرا شد و بهترینِ {starts} شروع تصادفی نگه داشته شد.</translation>
  </message>
  <message>
   <source>The random seed was {seed}.</source>
   <translation>بذر تصادفی {seed} بود.</translation>
  </message>
  <message>
   <source>Strata</source>
   <translation>طبقات</translation>
  </message>
  <message>
   <source>Code</source>
   <translation>کد</translation>
  </message>
  <message>
   <source>Transitions between two maps</source>
   <translation>انتقال میان دو نقشه</translation>
  </message>
  <message>
   <source>Classes by zone</source>
   <translation>کلاس‌ها بر حسب پهنه</translation>
  </message>
  <message numerus="yes">
   <source>Together the two maps make {count} strata.</source>
   <translation>
    <numerusform>دو نقشه روی هم {count} طبقه می‌سازند.</numerusform>
   </translation>
  </message>
  <message>
   <source>They differ on {share} of the area.</source>
   <translation>آن‌ها در {share} از مساحت با هم فرق دارند.</translation>
  </message>
  <message>
   <source>The largest change is from “{old}” to “{new}”, on {share} of the area.</source>
   <translation>بزرگ‌ترین تغییر از «{old}» به «{new}» است، در {share} از مساحت.</translation>
  </message>
  <message>
   <source>Pixels with a class in only one map are nodata in the result. Their number is {count}.</source>
   <translation>پیکسل‌هایی که فقط در یک نقشه کلاس دارند در نتیجه بدون داده‌اند. شمار آن‌ها {count} است.</translation>
  </message>
  <message>
   <source>The two maps were laid over each other pixel by pixel, and each pair of classes became a stratum.</source>
   <translation>دو نقشه پیکسل‌به‌پیکسل روی هم گذاشته شدند و هر جفت کلاس یک طبقه شد.</translation>
  </message>
  <message>
   <source>These are mapped areas, which hold the errors of both maps. A labelled sample of these strata corrects them.</source>
   <translation>این‌ها مساحت‌های نقشه‌ای‌اند و خطاهای هر دو نقشه را در خود دارند. نمونه‌ای برچسب‌خورده از این طبقات آن‌ها را تعدیل می‌کند.</translation>
  </message>
  <message>
   <source>First map (rows)</source>
   <translation>نقشهٔ اول (سطرها)</translation>
  </message>
  <message>
   <source>Second map (columns)</source>
   <translation>نقشهٔ دوم (ستون‌ها)</translation>
  </message>
  <message>
   <source>Observed agreement is the diagonal's share of the matrix.</source>
   <translation>توافق مشاهده‌شده سهم قطر اصلی از ماتریس است.</translation>
  </message>
  <message>
   <source>Chance agreement multiplies each row's total by its column's.</source>
   <translation>توافق مورد انتظار از روی شانس، جمع هر سطر را در جمع ستون آن ضرب می‌کند.</translation>
  </message>
  <message>
   <source>Kappa is how much of the way from chance to perfect agreement the map has come.</source>
   <translation>کاپا نشان می‌دهد نقشه چه بخشی از فاصلهٔ میان شانس و توافق کامل را پیموده است.</translation>
  </message>
  <message>
   <source>The area of “{name}” in hectares is the whole area times the shares that this class has in each row.</source>
   <translation>مساحت «{name}» به هکتار برابر است با مساحت کل ضرب در سهم‌های این کلاس در هر سطر.</translation>
  </message>
  <message>
   <source>The matrix has too many classes to show. It is in the JSON file.</source>
   <translation>کلاس‌های ماتریس برای نمایش بیش از حد زیادند. ماتریس در فایل JSON هست.</translation>
  </message>
  <message>
   <source>Map (rows)</source>
   <translation>نقشه (سطرها)</translation>
  </message>
  <message>
   <source>Reference (columns)</source>
   <translation>مرجع (ستون‌ها)</translation>
  </message>
  <message>
   <source>{figure}, by count</source>
   <translation>{figure}، شمارشی</translation>
  </message>
  <message>
   <source>Nothing was left out.</source>
   <translation>چیزی کنار گذاشته نشد.</translation>
  </message>
  <message>
   <source>Size</source>
   <translation>اندازه</translation>
  </message>
  <message>
   <source>Area (ha), on a logarithmic scale</source>
   <translation>مساحت (هکتار)، در مقیاس لگاریتمی</translation>
  </message>
  <message>
   <source>Under each figure is its {level} interval.</source>
   <translation>زیر هر عدد بازهٔ اطمینان {level} آن آمده است.</translation>
  </message>
  <message>
   <source>{level} interval</source>
   <translation>بازهٔ اطمینان {level}</translation>
  </message>
  <message>
   <source>{estimate} ({level} interval: {low} to {high})</source>
   <translation>{estimate} (بازهٔ اطمینان {level}: {low} تا {high})</translation>
  </message>
  <message>
   <source>p &lt; {limit}</source>
   <translation>p &lt; {limit}</translation>
  </message>
  <message>
   <source>p = {value}</source>
   <translation>p = {value}</translation>
  </message>
  <message>
   <source>slight</source>
   <translation>ناچیز</translation>
  </message>
  <message>
   <source>fair</source>
   <translation>ضعیف</translation>
  </message>
  <message>
   <source>moderate</source>
   <translation>متوسط</translation>
  </message>
  <message>
   <source>substantial</source>
   <translation>قابل توجه</translation>
  </message>
  <message>
   <source>almost perfect</source>
   <translation>تقریباً کامل</translation>
  </message>
  <message>
   <source>poor</source>
   <translation>بسیار ضعیف</translation>
  </message>
  <message>
   <source>No position</source>
   <translation>بدون موقعیت</translation>
  </message>
  <message>
   <source>Off the map</source>
   <translation>بیرون از نقشه</translation>
  </message>
  <message>
   <source>On nodata</source>
   <translation>روی پیکسل بدون داده</translation>
  </message>
  <message>
   <source>Outside the area of interest</source>
   <translation>بیرون از محدودهٔ مطالعه</translation>
  </message>
  <message>
   <source>No map class</source>
   <translation>بدون کلاس نقشه</translation>
  </message>
  <message>
   <source>Disputed between interpreters</source>
   <translation>مورد اختلاف مفسران</translation>
  </message>
  <message>
   <source>Not covered by the reference</source>
   <translation>بیرون از پوشش مرجع</translation>
  </message>
  <message>
   <source>In reference polygons of different classes</source>
   <translation>درون پلیگون‌های مرجع با کلاس‌های متفاوت</translation>
  </message>
  <message>
   <source>Moved from where it was drawn</source>
   <translation>جابه‌جاشده از جای انتخاب</translation>
  </message>
  <message>
   <source>Deleted from the sample</source>
   <translation>حذف‌شده از نمونه</translation>
  </message>
  <message>
   <source>No stratum</source>
   <translation>بدون طبقه</translation>
  </message>
  <message>
   <source>No cluster</source>
   <translation>بدون خوشه</translation>
  </message>
  <message>
   <source>Impossible coordinates</source>
   <translation>مختصات ناممکن</translation>
  </message>
  <message>
   <source>An active volcano, by FIRMS</source>
   <translation>آتشفشان فعال، بنا بر FIRMS</translation>
  </message>
  <message>
   <source>A static source of heat, by FIRMS</source>
   <translation>منبع ثابت گرما، بنا بر FIRMS</translation>
  </message>
  <message>
   <source>Offshore, by FIRMS</source>
   <translation>در دریا، بنا بر FIRMS</translation>
  </message>
  <message>
   <source>Left out of the verification</source>
   <translation>کنارگذاشته از راستی‌آزمایی</translation>
  </message>
  <message>
   <source>No readable date</source>
   <translation>بدون تاریخ خوانا</translation>
  </message>
  <message>
   <source>Outside the date window</source>
   <translation>بیرون از بازهٔ زمانی</translation>
  </message>
  <message>
   <source>On ground that was not observed</source>
   <translation>روی زمین مشاهده‌نشده</translation>
  </message>
  <message>
   <source>Not observable</source>
   <translation>غیرقابل مشاهده</translation>
  </message>
  <message>
   <source>Id not in the sample</source>
   <translation>شناسه در نمونه نیست</translation>
  </message>
  <message>
   <source>The same label, given again</source>
   <translation>همان برچسب، دوباره داده‌شده</translation>
  </message>
  <message>
   <source>No image of those dates covers them</source>
   <translation>هیچ تصویری از آن تاریخ‌ها آن‌ها را نمی‌پوشاند</translation>
  </message>
  <message>
   <source>Under cloud on every date</source>
   <translation>در همهٔ تاریخ‌ها زیر ابر</translation>
  </message>
  <message>
   <source>Their scenes could not be read</source>
   <translation>صحنه‌های آن‌ها خوانده نشد</translation>
  </message>
  <message>
   <source>Holds no whole block of the photo</source>
   <translation>هیچ بلوک کاملی از عکس را در بر ندارد</translation>
  </message>
  <message>
   <source>Proportional to area</source>
   <translation>متناسب با مساحت</translation>
  </message>
  <message>
   <source>Equal</source>
   <translation>برابر</translation>
  </message>
  <message>
   <source>A minimum for each class, the rest by area</source>
   <translation>حداقلی برای هر کلاس، بقیه به نسبت مساحت</translation>
  </message>
  <message>
   <source>For the narrowest interval</source>
   <translation>برای باریک‌ترین بازه</translation>
  </message>
  <message>
   <source>From a table</source>
   <translation>از روی جدول</translation>
  </message>
  <message>
   <source>Neyman, with a minimum for each class</source>
   <translation>نیمن، با حداقلی برای هر کلاس</translation>
  </message>
  <message>
   <source>Areas were measured in the map's projection, which keeps them within 0.5% of the true ones.</source>
   <translation>مساحت‌ها در سیستم تصویر نقشه اندازه‌گیری شد، که آن‌ها را تا ۰٫۵٪ به مقدار واقعی نزدیک نگه می‌دارد.</translation>
  </message>
  <message>
   <source>Areas were measured on the WGS 84 ellipsoid, since the map's CRS does not keep them.</source>
   <translation>مساحت‌ها روی بیضوی WGS 84 اندازه‌گیری شد، چون سیستم مختصات نقشه آن‌ها را حفظ نمی‌کند.</translation>
  </message>
  <message>
   <source>The areas of the strata were given by the user.</source>
   <translation>مساحت طبقات را کاربر داده است.</translation>
  </message>
  <message>
   <source>Each stratum's area is its pixels times the mean area of those that were drawn.</source>
   <translation>مساحت هر طبقه برابر است با شمار پیکسل‌هایش ضرب در میانگین مساحت پیکسل‌های انتخاب‌شده.</translation>
  </message>
  <message>
   <source>Sizes are in pixels, whose area is unknown.</source>
   <translation>اندازه‌ها به پیکسل است و مساحت پیکسل معلوم نیست.</translation>
  </message>
  <message>
   <source>The unit of the strata's sizes is unknown, so areas are given as shares.</source>
   <translation>یکای اندازهٔ طبقه‌ها معلوم نیست، پس مساحت‌ها به صورت سهم داده می‌شوند.</translation>
  </message>
  <message>
   <source>The second layer lay on another grid, and was brought to the map's pixels by nearest neighbour.</source>
   <translation>لایهٔ دوم روی شبکهٔ دیگری بود و با روش نزدیک‌ترین همسایه به پیکسل‌های نقشه منتقل شد.</translation>
  </message>
  <message>
   <source>The {level} intervals are MapProof's own combination of published parts. A share within one stratum has Jeffreys limits (Brown et al. 2001). Other figures have gamma limits that allow for their skewness and for half an unobserved point of the largest weight, after Fay and Feuer (1997), and are inverted for ratios as by Fieller (1954).</source>
   <translation>بازه‌های {level} ترکیب خود MapProof از اجزای منتشرشده‌اند. سهم درون یک طبقه حدود جفریز دارد (Brown و همکاران 2001). عددهای دیگر حدود گاما دارند که چولگی و نیم نقطهٔ دیده‌نشده با بزرگ‌ترین وزن را، به پیروی از Fay و Feuer (1997)، در نظر می‌گیرد و برای نسبت‌ها به روش Fieller (1954) وارون می‌شود.</translation>
  </message>
  <message>
   <source>For clusters, all limits are of the second kind, widened by a jackknife design effect and Student's t. With few clusters, that effect leans on an assumed correlation within them.</source>
   <translation>برای خوشه‌ها همهٔ حدود از نوع دوم‌اند و با اثر طرح جک‌نایف و t استیودنت گشادتر می‌شوند. با خوشه‌های اندک، این اثر بر یک همبستگی فرضی درون خوشه تکیه می‌کند.</translation>
  </message>
  <message>
   <source>The map classes were split into strata by distance to the edge of “{name}”, in pixels (px).</source>
   <translation>کلاس‌های نقشه بر پایهٔ فاصله تا لبهٔ «{name}»، به پیکسل (px)، به طبقه‌ها تقسیم شدند.</translation>
  </message>
  <message>
   <source>The map classes were split into strata by the probability (p) of “{name}”.</source>
   <translation>کلاس‌های نقشه بر پایهٔ احتمال (p) «{name}» به طبقه‌ها تقسیم شدند.</translation>
  </message>
  <message numerus="yes">
   <source>The sample is stratified random, with {points} points in {count} strata.</source>
   <translation>
    <numerusform>نمونه تصادفی طبقه‌بندی‌شده است، با {points} نقطه در {count} طبقه.</numerusform>
   </translation>
  </message>
  <message>
   <source>The {count} points were weighted by the areas of the {strata} map classes, which is valid for simple random, systematic and class-stratified samples alike.</source>
   <translation>{count} نقطه با مساحت {strata} کلاس نقشه وزن‌دهی شدند که برای نمونه‌های تصادفی ساده، سیستماتیک و طبقه‌بندی‌شده بر حسب کلاس یکسان معتبر است.</translation>
  </message>
  <message>
   <source>The {count} points were drawn at random, all with the same chance.</source>
   <translation>{count} نقطه به‌طور تصادفی و با شانس برابر برداشته شدند.</translation>
  </message>
  <message>
   <source>The {count} points lie on a grid with a random start. Its variance is estimated as for a random sample, which usually errs on the safe side.</source>
   <translation>{count} نقطه روی شبکه‌ای با شروع تصادفی قرار دارند. واریانس مانند نمونهٔ تصادفی برآورد شده است که معمولاً محافظه‌کارانه است.</translation>
  </message>
  <message>
   <source>The {count} points were drawn at random within groups.</source>
   <translation>{count} نقطه به‌طور تصادفی درون گروه‌ها برداشته شدند.</translation>
  </message>
  <message>
   <source>All {count} points were given the same weight.</source>
   <translation>به هر {count} نقطه وزن برابر داده شد.</translation>
  </message>
  <message>
   <source>All {count} pixels that have a class in both layers were compared, so there is no sampling error.</source>
   <translation>همهٔ {count} پیکسلی که در هر دو لایه کلاس دارند مقایسه شدند، پس خطای نمونه‌گیری وجود ندارد.</translation>
  </message>
  <message>
   <source>The strata are the map classes.</source>
   <translation>طبقات همان کلاس‌های نقشه‌اند.</translation>
  </message>
  <message>
   <source>The strata differ from the map classes.</source>
   <translation>طبقات با کلاس‌های نقشه فرق دارند.</translation>
  </message>
  <message>
   <source>The points were shared out for the area of “{name}”, and spread in space within each stratum. Variances are those of a random draw, which errs on the safe side.</source>
   <translation>نقاط برای مساحت «{name}» توزیع و درون هر طبقه در فضا پراکنده شدند. واریانس‌ها همان واریانس نمونه‌گیری تصادفی‌اند، که محافظه‌کارانه است.</translation>
  </message>
  <message>
   <source>The points fall in {count} clusters, and variances were estimated between clusters.</source>
   <translation>نقاط در {count} خوشه قرار دارند و واریانس‌ها میان خوشه‌ها برآورد شدند.</translation>
  </message>
  <message>
   <source>Points were kept at least {distance} m apart.</source>
   <translation>نقاط دست‌کم {distance} متر از هم فاصله داشتند.</translation>
  </message>
  <message>
   <source>Each pixel was weighted by its true area.</source>
   <translation>هر پیکسل با مساحت واقعی خود وزن‌دهی شد.</translation>
  </message>
  <message>
   <source>Later points were drawn with: {seeds}.</source>
   <translation>نقاط بعدی با این بذرها گرفته شدند: {seeds}.</translation>
  </message>
  <message>
   <source>In no region</source>
   <translation>بیرون از همهٔ منطقه‌ها</translation>
  </message>
  <message>
   <source>The region measures {area} ha.</source>
   <translation>مساحت منطقه {area} هکتار است.</translation>
  </message>
  <message>
   <source>{estimate} ha ({level} interval: {low} to {high})</source>
   <translation>{estimate} هکتار (بازهٔ {level}: {low} تا {high})</translation>
  </message>
  <message>
   <source>Drawn from</source>
   <translation>گرفته‌شده از</translation>
  </message>
  <message>
   <source>Summary</source>
   <translation>خلاصه</translation>
  </message>
  <message>
   <source>Numbers are not rounded. Percentages are fractions here, so 0.5 is 50%.</source>
   <translation>عددها گرد نشده‌اند. درصدها در اینجا کسرند، پس ۰٫۵ یعنی ۵۰٪.</translation>
  </message>
  <message>
   <source>Item</source>
   <translation>مورد</translation>
  </message>
  <message>
   <source>Value</source>
   <translation>مقدار</translation>
  </message>
  <message>
   <source>Text</source>
   <translation>متن</translation>
  </message>
  <message>
   <source>{figure}: lower limit</source>
   <translation>{figure}: حد پایین</translation>
  </message>
  <message>
   <source>{figure}: upper limit</source>
   <translation>{figure}: حد بالا</translation>
  </message>
  <message>
   <source>Give the map, or choose the field that holds each point's map class ({parameter}). The fields of “{name}” are: {columns}. For areas alone, with no map classes, use “Area report”.</source>
   <translation>نقشه را بدهید، یا فیلدی را برگزینید که کلاس نقشهٔ هر نقطه را دارد ({parameter}). فیلدهای «{name}»: {columns}. اگر تنها مساحت می‌خواهید و کلاس نقشه ندارید، «گزارش مساحت» را به کار ببرید.</translation>
  </message>
  <message>
   <source>If the map's classes have no names, paste this into “Matches” (MATCHES), with each label's code in place of the ?: {matches}</source>
   <translation>اگر کلاس‌های نقشه نام ندارند، این را در «تطبیق‌ها» (MATCHES) بچسبانید و کد هر برچسب را به جای ? بگذارید: {matches}</translation>
  </message>
  <message>
   <source>Choose the field that holds the reference class (REFERENCE_FIELD). It seems to be “{column}”.</source>
   <translation>فیلدی را که کلاس مرجع را دارد برگزینید (REFERENCE_FIELD). به نظر می‌رسد «{column}» باشد.</translation>
  </message>
  <message>
   <source>Choose the field that holds the reference class (REFERENCE_FIELD). The fields of “{name}” are: {columns}.</source>
   <translation>فیلدی را برگزینید که کلاس مرجع را دارد (REFERENCE_FIELD). فیلدهای «{name}»: {columns}.</translation>
  </message>
  <message>
   <source>They disagree: check again</source>
   <translation>توافق ندارند: دوباره بررسی شود</translation>
  </message>
  <message>
   <source>The map covers only {share} of the area in the strata table, and the points cannot say how much of each stratum that is. Leave the table out, and the map gives the areas.</source>
   <translation>نقشه تنها {share} از مساحت جدول طبقه‌ها را می‌پوشاند و از نقاط نمی‌توان فهمید که این چه سهمی از هر طبقه است. جدول را ندهید تا مساحت‌ها از نقشه گرفته شود.</translation>
  </message>
  <message>
   <source>The points have strata, in {where}, but the strata's areas are unknown. Give a strata table, or the map if the strata are its classes.</source>
   <translation>نقاط در {where} طبقه دارند، اما مساحت طبقات معلوم نیست. جدول طبقات را بدهید، یا اگر طبقات همان کلاس‌های نقشه‌اند، نقشه را.</translation>
  </message>
  <message>
   <source>A stratified sample needs the areas of its strata. Give the map, or a strata table.</source>
   <translation>نمونهٔ طبقه‌بندی‌شده به مساحت طبقه‌هایش نیاز دارد. نقشه یا جدول طبقه‌ها را بدهید.</translation>
  </message>
  <message>
   <source>No point of “{name}” has a label in all of: {columns}.</source>
   <translation>هیچ نقطه‌ای از «{name}» در همهٔ این فیلدها برچسب ندارد: {columns}.</translation>
  </message>
  <message>
   <source>The rest</source>
   <translation>بقیه</translation>
  </message>
  <message>
   <source>Labelled share</source>
   <translation>سهم برچسب‌خورده</translation>
  </message>
  <message>
   <source>YEARS needs one year for each label field, or one more if the fields are the periods between them.</source>
   <translation>YEARS برای هر فیلد برچسب یک سال می‌خواهد، یا یکی بیشتر اگر فیلدها دوره‌های میان آن‌ها باشند.</translation>
  </message>
  <message>
   <source>The label fields and YEARS must be in order of time. They are: {columns}.</source>
   <translation>فیلدهای برچسب و YEARS باید به ترتیب زمان باشند. فیلدها: {columns}.</translation>
  </message>
  <message>
   <source>The matrix says that its rows are the map, but they were set as the reference.</source>
   <translation>ماتریس می‌گوید سطرهایش نقشه‌اند، اما سطرها مرجع تعیین شده‌اند.</translation>
  </message>
  <message>
   <source>The rows were read as the reference, and the columns as the map.</source>
   <translation>سطرها مرجع و ستون‌ها نقشه خوانده شدند.</translation>
  </message>
  <message>
   <source>Either type a matrix or choose a file.</source>
   <translation>یا ماتریس را تایپ کنید یا فایلی برگزینید.</translation>
  </message>
  <message>
   <source>the matrix</source>
   <translation>ماتریس</translation>
  </message>
  <message>
   <source>Either type the areas or choose a table of them.</source>
   <translation>یا مساحت‌ها را تایپ کنید یا جدول آن‌ها را برگزینید.</translation>
  </message>
  <message>
   <source>the areas</source>
   <translation>مساحت‌ها</translation>
  </message>
  <message>
   <source>The matrix has {classes} classes, but {areas} areas were given.</source>
   <translation>ماتریس {classes} کلاس دارد، اما {areas} مساحت داده شده است.</translation>
  </message>
  <message>
   <source>The sample has no coordinates, so it cannot be checked against training polygons.</source>
   <translation>نمونه مختصات ندارد، پس نمی‌توان آن را با پلیگون‌های تعلیمی سنجید.</translation>
  </message>
  <message>
   <source>“{name}” carries its own design. Leave DESIGN unset.</source>
   <translation>«{name}» طرح خودش را همراه دارد. DESIGN را خالی بگذارید.</translation>
  </message>
  <message>
   <source>“{name}” holds only {kept} of the {drawn} points that were drawn, so the stored areas of its strata may not apply. Use the whole sample: unlabelled points do no harm, and a region field gives results for a part of the map.</source>
   <translation>«{name}» فقط {kept} نقطه از {drawn} نقطهٔ برداشته‌شده را دارد، پس مساحت‌های ذخیره‌شدهٔ طبقاتش شاید معتبر نباشد. کل نمونه را به کار ببرید: نقاط بدون برچسب زیانی ندارند و فیلد منطقه نتایج بخشی از نقشه را می‌دهد.</translation>
  </message>
  <message>
   <source>{count} points of “{name}” have been moved from where they were drawn. Check the layer's CRS, or put them back and label them there. For figures by count alone, set DESIGN to “chosen by hand”.</source>
   <translation>{count} نقطه از «{name}» از جای انتخابشان جابه‌جا شده‌اند. سیستم مختصات لایه را بررسی کنید، یا آن‌ها را برگردانید و همان‌جا برچسب بزنید. برای عددهای صرفاً شمارشی، DESIGN را «انتخاب دستی» بگذارید.</translation>
  </message>
  <message>
   <source>A field occurs twice in REFERENCE_FIELDS.</source>
   <translation>یک فیلد دو بار در REFERENCE_FIELDS آمده است.</translation>
  </message>
  <message>
   <source>“{name}” lists no class that the labels have.</source>
   <translation>«{name}» هیچ‌یک از کلاس‌های برچسب‌ها را فهرست نکرده است.</translation>
  </message>
  <message>
   <source>Some points have no plot in {where}.</source>
   <translation>برخی نقاط در {where} پلات ندارند.</translation>
  </message>
  <message>
   <source>Two maps are compared on classes, not on shares of a pixel. Run “Accuracy report” on each.</source>
   <translation>دو نقشه بر پایهٔ کلاس‌ها مقایسه می‌شوند، نه سهم‌های پیکسل. «گزارش صحت» را برای هر یک اجرا کنید.</translation>
  </message>
  <message>
   <source>A total in {name} is not the sum of its counts. Check them for a slip.</source>
   <translation>یکی از جمع‌های {name} با مجموع شمارش‌هایش برابر نیست. آن‌ها را دوباره بررسی کنید.</translation>
  </message>
  <message>
   <source>There is more than one matrix in {name}. Keep only one.</source>
   <translation>در {name} بیش از یک ماتریس هست. تنها یکی را نگه دارید.</translation>
  </message>
  <message>
   <source>A class is named twice in {name}.</source>
   <translation>یک کلاس دو بار در {name} آمده است.</translation>
  </message>
  <message>
   <source>{problem} The matrix must hold counts of points: shares and areas do not say how many there were, and every interval depends on that.</source>
   <translation>{problem} ماتریس باید شمار نقاط را داشته باشد: سهم و مساحت نمی‌گویند چند نقطه بوده است، و همهٔ بازه‌ها به آن بستگی دارند.</translation>
  </message>
  <message>
   <source>A cell on the diagonal of {name} is blank. Write its count, or 0.</source>
   <translation>خانه‌ای در قطر اصلی {name} خالی است. شمارش آن یا ۰ را بنویسید.</translation>
  </message>
  <message>
   <source>The rows of {name} do not all have the same number of cells.</source>
   <translation>شمار خانه‌های سطرهای {name} یکسان نیست.</translation>
  </message>
  <message>
   <source>The rows and columns of {name} name different classes. Rows: {rows}. Columns: {columns}.</source>
   <translation>سطرها و ستون‌های {name} کلاس‌های متفاوتی دارند. سطرها: {rows}. ستون‌ها: {columns}.</translation>
  </message>
  <message>
   <source>The first row and column of {name} look like class codes. Leave the corner cell empty.</source>
   <translation>سطر و ستون اول {name} به کد کلاس می‌مانند. خانهٔ گوشه را خالی بگذارید.</translation>
  </message>
  <message>
   <source>{name} has {rows} rows and {columns} columns of counts. It must be square, or name its classes.</source>
   <translation>{name} دارای {rows} سطر و {columns} ستون شمارش است. باید مربعی باشد یا نام کلاس‌ها را داشته باشد.</translation>
  </message>
  <message>
   <source>A row or column of {name} has no class name.</source>
   <translation>سطر یا ستونی از {name} نام کلاس ندارد.</translation>
  </message>
  <message>
   <source>No matrix of counts was found in {name}. Write one like this: 45 5; 20 80</source>
   <translation>در {name} ماتریسی از شمارش‌ها پیدا نشد. آن را چنین بنویسید: ⁦45 5; 20 80⁩</translation>
  </message>
  <message>
   <source>“{name}” has a CRS of its own. Leave SAMPLE_CRS unset.</source>
   <translation>«{name}» سیستم مختصات خودش را دارد. SAMPLE_CRS را خالی بگذارید.</translation>
  </message>
  <message>
   <source>Map and reference cannot both come from {where}.</source>
   <translation>نقشه و مرجع نمی‌توانند هر دو از {where} بیایند.</translation>
  </message>
  <message>
   <source>“{name}” was drawn from this map with its classes merged. Give the same CLASS_TABLE, or leave MAP unset.</source>
   <translation>«{name}» از این نقشه با کلاس‌های ادغام‌شده گرفته شده است. همان CLASS_TABLE را بدهید، یا MAP را خالی بگذارید.</translation>
  </message>
  <message>
   <source>Some points have no area in {where}.</source>
   <translation>برخی نقاط در {where} مساحت ندارند.</translation>
  </message>
  <message>
   <source>No point of “{name}” has both a map class and a reference class. Label the sample first, or check the fields chosen.</source>
   <translation>هیچ نقطه‌ای از «{name}» هم کلاس نقشه و هم کلاس مرجع ندارد. نخست نمونه را برچسب بزنید یا فیلدهای برگزیده را بررسی کنید.</translation>
  </message>
  <message>
   <source>No point of “{name}” lies on “{map}”. Check the CRS of both, and the order of the coordinates.</source>
   <translation>هیچ نقطه‌ای از «{name}» روی «{map}» نیست. سیستم مختصات هر دو و ترتیب مختصات را بررسی کنید.</translation>
  </message>
  <message>
   <source>At {count} points, {where} differs from the map itself, so it does not hold the map's classes. Leave the map class field unset, and they are read from the map.</source>
   <translation>در {count} نقطه، {where} با خود نقشه فرق دارد، پس کلاس‌های نقشه را ندارد. فیلد کلاس نقشه را خالی بگذارید تا از نقشه خوانده شوند.</translation>
  </message>
  <message>
   <source>No point of “{name}” lies on a pixel with a score.</source>
   <translation>هیچ نقطه‌ای از «{name}» روی پیکسل دارای امتیاز نیست.</translation>
  </message>
  <message>
   <source>“{name}” shows only one class, so the result hangs on what lies outside it. Give the area that was examined as AOI, and the rest of that area counts as the other class. Or say so with UNCOVERED.</source>
   <translation>«{name}» تنها یک کلاس را نشان می‌دهد، پس نتیجه به آنچه بیرون آن است بستگی دارد. محدودهٔ بررسی‌شده را به عنوان AOI بدهید تا بقیهٔ آن کلاس دیگر به شمار آید. یا با UNCOVERED اعلام کنید.</translation>
  </message>
  <message>
   <source>Say which class of the map “{name}” shows, with REFERENCE_CLASS_TABLE. Its own class is {label}, and the map's are: {classes}.</source>
   <translation>با REFERENCE_CLASS_TABLE بگویید «{name}» کدام کلاس نقشه را نشان می‌دهد. کلاس خود آن {label} است و کلاس‌های نقشه: {classes}.</translation>
  </message>
  <message>
   <source>The sample has no coordinates, so REGIONS cannot be used. Give REGION_FIELD.</source>
   <translation>نمونه مختصات ندارد، پس REGIONS به کار نمی‌آید. REGION_FIELD را بدهید.</translation>
  </message>
  <message>
   <source>No point lies in “{name}”. Check the CRS of both.</source>
   <translation>هیچ نقطه‌ای در «{name}» نیست. سامانهٔ مختصات هر دو را بررسی کنید.</translation>
  </message>
  <message>
   <source>There are over {most} regions in {where}.</source>
   <translation>در {where} بیش از {most} منطقه هست.</translation>
  </message>
  <message>
   <source>These strata have points but no area: {strata}. The strata with an area are: {known}.</source>
   <translation>این طبقات نقطه دارند اما مساحت ندارند: {strata}. طبقات دارای مساحت: {known}.</translation>
  </message>
  <message>
   <source>strata with no point in the layer</source>
   <translation>طبقات بدون نقطه در لایه</translation>
  </message>
  <message>
   <source>These strata have area but no labelled point, so nothing can be said of the whole map: {strata}. Label points there, or choose to estimate for the sampled area only (SAMPLED_AREA_ONLY). If one is not ground at all, declare it as NODATA.</source>
   <translation>این طبقه‌ها مساحت دارند اما نقطهٔ برچسب‌خورده ندارند، پس دربارهٔ کل نقشه چیزی نمی‌توان گفت: {strata}. در آن‌ها نقطه برچسب بزنید، یا برآورد را تنها برای مساحت نمونه‌گیری‌شده بخواهید (SAMPLED_AREA_ONLY). اگر یکی از آن‌ها اصلاً زمین نیست، آن را در NODATA اعلام کنید.</translation>
  </message>
  <message>
   <source>{area} ha</source>
   <translation>{area} هکتار</translation>
  </message>
  <message numerus="yes">
   <source>{count} pixels</source>
   <translation>
    <numerusform>{count} پیکسل</numerusform>
   </translation>
  </message>
  <message>
   <source>Give the second map, or the field that holds its classes (SECOND_MAP_FIELD).</source>
   <translation>نقشهٔ دوم، یا فیلدی را که کلاس‌های آن را دارد، بدهید (SECOND_MAP_FIELD).</translation>
  </message>
  <message>
   <source>“{name}” is both the fire points and the evidence. Choose the burn evidence.</source>
   <translation>«{name}» هم به‌عنوان نقاط آتش و هم به‌عنوان نشانه‌ها داده شده است. نشانه‌های سوختگی را انتخاب کنید.</translation>
  </message>
  <message>
   <source>The points span more than a season, and “{name}” has dates, in {columns}. Choose the one that dates the scars (EVIDENCE_DATE_FIELD), or give IMAGE_DATE.</source>
   <translation>نقاط بیش از یک فصل را در بر می‌گیرند و «{name}» در {columns} تاریخ دارد. ستونی را که تاریخ لکه‌های سوختگی است برگزینید (EVIDENCE_DATE_FIELD)، یا IMAGE_DATE را بدهید.</translation>
  </message>
  <message>
   <source>“{name}” has no CRS. Assign one.</source>
   <translation>«{name}» سیستم مختصات ندارد. یکی برایش تعیین کنید.</translation>
  </message>
  <message>
   <source>“{name}” has no burned pixel.</source>
   <translation>«{name}» هیچ پیکسل سوخته‌ای ندارد.</translation>
  </message>
  <message>
   <source>Choose the field that holds the date of each fire point (DATE_FIELD). The fields of “{name}” are: {columns}.</source>
   <translation>فیلدی را برگزینید که تاریخ هر نقطهٔ آتش را دارد (DATE_FIELD). فیلدهای «{name}»: {columns}.</translation>
  </message>
  <message>
   <source>There are over {most} groups in {where}.</source>
   <translation>در {where} بیش از {most} گروه هست.</translation>
  </message>
  <message>
   <source>“{name}” has no CRS, and its coordinates are not degrees. Assign one.</source>
   <translation>«{name}» سیستم مختصات ندارد و مختصاتش درجه نیست. یکی برایش تعیین کنید.</translation>
  </message>
  <message>
   <source>“{name}” has no point with possible coordinates.</source>
   <translation>«{name}» هیچ نقطه‌ای با مختصات ممکن ندارد.</translation>
  </message>
  <message>
   <source>That would be over {most} circles. Leave the circles out, or use fewer points.</source>
   <translation>شمار دایره‌ها از {most} بیشتر می‌شود. از دایره‌ها بگذرید یا نقاط کمتری به کار ببرید.</translation>
  </message>
  <message>
   <source>Some coordinates of “{name}” are impossible in its CRS. Check the CRS.</source>
   <translation>برخی مختصات «{name}» در سیستم مختصات آن ناممکن‌اند. سیستم مختصات را بررسی کنید.</translation>
  </message>
  <message>
   <source>The sample has {size} verdicts, more than its population of {population}.</source>
   <translation>نمونه {size} داوری دارد که از حجم جامعه‌اش، {population}، بیشتر است.</translation>
  </message>
  <message>
   <source>One of the mosaics in “{name}” has no verdict yet.</source>
   <translation>یکی از موزاییک‌های «{name}» هنوز داوری ندارد.</translation>
  </message>
  <message>
   <source>Some points occur twice in “{name}”. Join copies of a sample with “Merge labels”.</source>
   <translation>برخی نقاط دو بار در «{name}» آمده‌اند. نسخه‌های یک نمونه را با «ادغام برچسب‌ها» یکی کنید.</translation>
  </message>
  <message>
   <source>“{name}” joins several mosaics. Each needs its own size in the column “population”, and POPULATION must be left unset.</source>
   <translation>«{name}» چند موزاییک را به هم پیوسته است. هر یک به اندازهٔ خودش در ستون «population» نیاز دارد و POPULATION باید خالی بماند.</translation>
  </message>
  <message>
   <source>No fire point lies in the observed area within the dates that it covers.</source>
   <translation>هیچ نقطهٔ آتشی در محدودهٔ مشاهده‌شده و در تاریخ‌های زیر پوشش آن نیست.</translation>
  </message>
  <message>
   <source>No fire point lies in the window from {first} to {last}. The points date from {earliest} to {latest}.</source>
   <translation>هیچ نقطهٔ آتشی در بازهٔ {first} تا {last} نیست. تاریخ نقاط از {earliest} تا {latest} است.</translation>
  </message>
  <message>
   <source>Features with no date in {where}: {count}. Fill them in, or filter them out.</source>
   <translation>عارضه‌های بدون تاریخ در {where}: {count}. آن‌ها را پر یا فیلتر کنید.</translation>
  </message>
  <message>
   <source>Whole dates and bare months are mixed in {where}.</source>
   <translation>در {where} تاریخ‌های کامل و ماه‌ها با هم آمیخته‌اند.</translation>
  </message>
  <message>
   <source>“{name}” has values over 12, so they are not months.</source>
   <translation>«{name}» مقدارهای بیش از ۱۲ دارد، پس ماه نیستند.</translation>
  </message>
  <message>
   <source>“{name}” has values over 366, so they are not days of the year.</source>
   <translation>«{name}» مقادیر بالای ۳۶۶ دارد، پس این مقادیر روز سال نیستند.</translation>
  </message>
  <message>
   <source>“{name}” is not the product's layer of burn dates. Use that one.</source>
   <translation>«{name}» لایهٔ تاریخ سوختن این محصول نیست. همان لایه را به کار ببرید.</translation>
  </message>
  <message>
   <source>Give the threshold at and above which the index means burned.</source>
   <translation>آستانه‌ای را بدهید که شاخص از آن به بالا به معنای سوخته است.</translation>
  </message>
  <message>
   <source>The name of “{name}” says {year}. Leave YEAR unset.</source>
   <translation>نام «{name}» سال {year} را نشان می‌دهد. YEAR را خالی بگذارید.</translation>
  </message>
  <message>
   <source>Say what “{name}” holds, with RASTER_KIND: a burned mask, burn dates, months, or an index, which needs a threshold.</source>
   <translation>با RASTER_KIND بگویید «{name}» چه دارد: ماسک سوختگی، تاریخ سوختن، ماه، یا شاخص، که به آستانه نیاز دارد.</translation>
  </message>
  <message>
   <source>Its values are: {values}.</source>
   <translation>مقادیر آن: {values}.</translation>
  </message>
  <message>
   <source>Give the year whose days “{name}” counts.</source>
   <translation>سالی را که «{name}» روزهایش را می‌شمارد بدهید.</translation>
  </message>
  <message>
   <source>The only date in {where} is the first of a month. If it stands for the month, say so with EVIDENCE_DATES. If it is the day of the image, give it as IMAGE_DATE too.</source>
   <translation>تنها تاریخ در {where} روز نخست یک ماه است. اگر نمایندهٔ آن ماه است، با EVIDENCE_DATES اعلام کنید. اگر روز تصویر است، آن را به عنوان IMAGE_DATE هم بدهید.</translation>
  </message>
  <message>
   <source>Scene dates come from {where}.</source>
   <translation>تاریخ تصاویر از {where} گرفته شد.</translation>
  </message>
  <message>
   <source>Give from 1 to {most} radii in metres, each from 10 to 100000, such as 1500, 3000, 6000.</source>
   <translation>از ۱ تا {most} شعاع به متر بدهید، هر یک از ۱۰ تا ۱۰۰۰۰۰، مانند ⁦1500, 3000, 6000⁩.</translation>
  </message>
  <message>
   <source>The radii in {where} must be the same for all points, as in 1500 3000 6000.</source>
   <translation>شعاع‌ها در {where} باید برای همهٔ نقاط یکسان باشند، مانند ⁦1500 3000 6000⁩.</translation>
  </message>
  <message>
   <source>Within {distance} km</source>
   <translation>تا {distance} کیلومتر</translation>
  </message>
  <message>
   <source>“{value}” in {where} is not a verdict. Use one of: {choices}.</source>
   <translation>«{value}» در {where} داوری معتبری نیست. یکی از این‌ها را به کار ببرید: {choices}.</translation>
  </message>
  <message>
   <source>No point of “{name}” has a verdict yet.</source>
   <translation>هنوز هیچ نقطه‌ای از «{name}» داوری نشده است.</translation>
  </message>
  <message>
   <source>{share} of the fire points lie beyond the extent of the evidence, and would count as false alarms. Give the observed area, so that ground that was never seen is left out.</source>
   <translation>{share} از نقاط آتش بیرون از گسترهٔ نشانه‌ها هستند و هشدار کاذب شمرده می‌شدند. محدودهٔ مشاهده‌شده را بدهید تا زمینِ دیده‌نشده کنار گذاشته شود.</translation>
  </message>
  <message>
   <source>its files are not on an open web server</source>
   <translation>فایل‌هایش روی سرور وب آزاد نیستند</translation>
  </message>
  <message>
   <source>its server cannot send part of a file</source>
   <translation>سرورش نمی‌تواند بخشی از فایل را بفرستد</translation>
  </message>
  <message>
   <source>a file is damaged, or its transfer keeps breaking off</source>
   <translation>فایلی آسیب دیده یا انتقالش پیاپی قطع می‌شود</translation>
  </message>
  <message>
   <source>Has imagery</source>
   <translation>تصویر دارد</translation>
  </message>
  <message>
   <source>No clear image</source>
   <translation>بدون تصویر صاف</translation>
  </message>
  <message>
   <source>The catalogue's reply does not follow the STAC standard: {cause}</source>
   <translation>پاسخ کاتالوگ از استاندارد STAC پیروی نمی‌کند: {cause}</translation>
  </message>
  <message>
   <source>Set START_DATE and END_DATE, to say which years of the catalogue to read.</source>
   <translation>START_DATE و END_DATE را تعیین کنید تا معلوم شود کدام سال‌های کاتالوگ خوانده شود.</translation>
  </message>
  <message>
   <source>“{name}” is not a georeferenced image.</source>
   <translation>«{name}» تصویر زمین‌مرجع نیست.</translation>
  </message>
  <message>
   <source>DATES lists {given}. It needs one for each file ({files}), or for each band ({bands}).</source>
   <translation>DATES {given} مورد دارد. برای هر فایل ({files}) یا هر باند ({bands}) یکی لازم است.</translation>
  </message>
  <message>
   <source>BANDS names {given}, but “{name}” has {bands} a date.</source>
   <translation>BANDS {given} باند را نام برده، اما «{name}» در هر تاریخ {bands} باند دارد.</translation>
  </message>
  <message>
   <source>“{name}” does not give its scale, and its indices hang on it. Set SCALE and OFFSET: 0.0000275 and -0.2 for Landsat, or 0.0001 and -0.1 for Sentinel-2 from baseline 04.00 on.</source>
   <translation>«{name}» مقیاس خود را نمی‌دهد و شاخص‌ها به آن وابسته‌اند. SCALE و OFFSET را تعیین کنید: ⁦0.0000275⁩ و ⁦-0.2⁩ برای Landsat، یا ⁦0.0001⁩ و ⁦-0.1⁩ برای Sentinel-2 از نسخهٔ پردازش 04.00 به بعد.</translation>
  </message>
  <message>
   <source>“{name}” and another image of the same ground are both “{band}” on {date}. Leave one out, or put the date and the band in their names.</source>
   <translation>«{name}» و تصویر دیگری از همان زمین، هر دو «{band}» در {date} هستند. یکی را کنار بگذارید، یا تاریخ و باند را در نامشان بیاورید.</translation>
  </message>
  <message>
   <source>Scenes to read: {count}.</source>
   <translation>صحنه‌های خواندنی: {count}.</translation>
  </message>
  <message>
   <source>True colour needs bands named red, green and blue, but these are: {bands}. Set BANDS, or leave TRUE_COLOR off.</source>
   <translation>رنگ طبیعی به باندهایی با نام red، green و blue نیاز دارد، اما باندها این‌ها هستند: {bands}. BANDS را تعیین کنید یا TRUE_COLOR را خاموش بگذارید.</translation>
  </message>
  <message>
   <source>The images have no band that flags clouds, so only their nodata is masked.</source>
   <translation>تصاویر باندی برای نشان دادن ابر ندارند، پس تنها پیکسل‌های بدون داده پوشانده می‌شوند.</translation>
  </message>
  <message>
   <source>“{name}” has no clear date. Put one in the name of each file or band, as in 2022-04-13, or list the dates in DATES.</source>
   <translation>«{name}» تاریخ روشنی ندارد. در نام هر فایل یا باند تاریخی مانند 2022-04-13 بگذارید، یا تاریخ‌ها را در DATES بنویسید.</translation>
  </message>
  <message>
   <source>START_DATE is after END_DATE.</source>
   <translation>START_DATE پس از END_DATE است.</translation>
  </message>
  <message>
   <source>Set BANDS to those to read. The scene “{name}” has: {bands}.</source>
   <translation>باندهای خواندنی را در BANDS تعیین کنید. صحنهٔ «{name}» این‌ها را دارد: {bands}.</translation>
  </message>
  <message>
   <source>The offsets that this collection declares are known to be wrong for many scenes. Use “sentinel-2-c1-l2a”, or set SCALE and OFFSET yourself.</source>
   <translation>جابه‌جایی‌هایی که این مجموعه اعلام می‌کند برای بسیاری از صحنه‌ها نادرست است. از «sentinel-2-c1-l2a» استفاده کنید، یا SCALE و OFFSET را خودتان تعیین کنید.</translation>
  </message>
  <message>
   <source>“{name}” was made by a newer MapProof. Update the plugin.</source>
   <translation>«{name}» با نسخهٔ جدیدتری از MapProof ساخته شده است. افزونه را به‌روز کنید.</translation>
  </message>
  <message>
   <source>“{name}” is not a file that “Gather imagery” made, or cannot be read.</source>
   <translation>«{name}» ساختهٔ «گردآوری تصاویر» نیست یا خوانده نمی‌شود.</translation>
  </message>
  <message>
   <source>{host} does not answer ({cause}). What has been read is kept: run again with the same settings to go on.</source>
   <translation>{host} پاسخ نمی‌دهد ({cause}). آنچه خوانده شده نگه داشته می‌شود: برای ادامه، با همان تنظیمات دوباره اجرا کنید.</translation>
  </message>
  <message>
   <source>{address} did not answer as a STAC catalogue does (HTTP {status}). Check CATALOG and COLLECTION.</source>
   <translation>{address} مانند کاتالوگ STAC پاسخ نداد (HTTP {status}). CATALOG و COLLECTION را بررسی کنید.</translation>
  </message>
  <message>
   <source>“{address}” is not a web address.</source>
   <translation>«{address}» نشانی وب نیست.</translation>
  </message>
  <message>
   <source>no reply</source>
   <translation>بدون پاسخ</translation>
  </message>
  <message>
   <source>Stratum {stratum} has more than one size in {where}. If samples of several maps were joined, give each map's strata their own codes.</source>
   <translation>طبقهٔ {stratum} در {where} بیش از یک اندازه دارد. اگر نمونه‌های چند نقشه یکی شده‌اند، به طبقات هر نقشه کدهای جداگانه بدهید.</translation>
  </message>
  <message>
   <source>Give the accuracies in “{name}” as fractions, such as 0.85.</source>
   <translation>صحت‌ها را در «{name}» به صورت کسر بدهید، مانند ۰٫۸۵.</translation>
  </message>
  <message>
   <source>A row has no class in {where}.</source>
   <translation>یک سطر در {where} کلاس ندارد.</translation>
  </message>
  <message>
   <source>“{value}” occurs twice in {where}.</source>
   <translation>«{value}» دو بار در {where} آمده است.</translation>
  </message>
  <message>
   <source>Class {value} has no number in {where}.</source>
   <translation>کلاس {value} در {where} عددی ندارد.</translation>
  </message>
  <message>
   <source>The form in {where} is damaged or cut short. Empty that column, and set the form again.</source>
   <translation>فرم در {where} آسیب دیده یا بریده شده است. آن ستون را خالی کنید و فرم را دوباره بسازید.</translation>
  </message>
  <message>
   <source>MapInfo stores an empty label as 0, which is also a class in {where}. Save the sample as a GeoPackage, and empty the labels that were never given.</source>
   <translation>MapInfo برچسب خالی را 0 ذخیره می‌کند، که در {where} یک کلاس هم هست. نمونه را در قالب GeoPackage ذخیره کنید و برچسب‌هایی را که هرگز داده نشده‌اند خالی کنید.</translation>
  </message>
  <message>
   <source>The labels in “{name}” share no class with the map, whose classes are: {classes}. For areas alone, use “Area report”. Otherwise check these matches against the map's legend, as they only say where most points lie. Then paste them into “Matches” (MATCHES), or list them in REFERENCE_CLASS_TABLE: {matches}</source>
   <translation>برچسب‌های «{name}» هیچ کلاس مشترکی با نقشه ندارند، که کلاس‌هایش این‌هاست: {classes}. اگر تنها مساحت می‌خواهید، «گزارش مساحت» را به کار ببرید. وگرنه این تطبیق‌ها را با راهنمای نقشه بسنجید، زیرا تنها می‌گویند بیشتر نقاط کجا افتاده‌اند. سپس آن‌ها را در «تطبیق‌ها» (MATCHES) بچسبانید، یا در REFERENCE_CLASS_TABLE فهرست کنید: {matches}</translation>
  </message>
  <message>
   <source>Class {label} of “{name}” lies mostly on the map's class {mapped}, so the two seem to label their classes differently. Say which is which with REFERENCE_CLASS_TABLE. If they do differ, list the class there as itself.</source>
   <translation>کلاس {label} از «{name}» بیشتر روی کلاس {mapped} نقشه افتاده است، پس به نظر می‌رسد این دو کلاس‌هایشان را متفاوت نام‌گذاری کرده‌اند. با REFERENCE_CLASS_TABLE بگویید کدام کدام است. اگر واقعاً فرق دارند، کلاس را در آن جدول به خودش نسبت دهید.</translation>
  </message>
  <message>
   <source>Some labels in “{name}” look misspelt, and would become classes of their own. Correct them, or add this to “Matches” (MATCHES), where a class that is real can be matched to itself: {matches}</source>
   <translation>برخی برچسب‌های «{name}» غلط املایی به نظر می‌رسند و کلاس‌هایی جدا می‌شدند. آن‌ها را درست کنید، یا این را به «تطبیق‌ها» (MATCHES) بیفزایید، که در آن کلاس واقعی را می‌توان با خودش تطبیق داد: {matches}</translation>
  </message>
  <message>
   <source>Code {code} is “{first}” on the map and “{second}” in “{name}”. Say which class is which with a class table, or name them alike.</source>
   <translation>کد {code} در نقشه «{first}» و در «{name}» «{second}» است. با جدول کلاس‌ها بگویید کدام کلاس کدام است، یا آن‌ها را هم‌نام کنید.</translation>
  </message>
  <message>
   <source>No labels were found. Check the label field.</source>
   <translation>برچسبی پیدا نشد. فیلد برچسب را بررسی کنید.</translation>
  </message>
  <message>
   <source>The copies ask different questions in “{field}”.</source>
   <translation>نسخه‌ها در «{field}» پرسش‌های متفاوتی دارند.</translation>
  </message>
  <message>
   <source>Every plot needs a position and a whole number as its id. Points with no position: {count}.</source>
   <translation>هر پلات به موقعیت و شناسه‌ای از نوع عدد صحیح نیاز دارد. نقاط بدون موقعیت: {count}.</translation>
  </message>
  <message>
   <source>The answers in “{field}” must be shares from 0 to 1.</source>
   <translation>پاسخ‌های «{field}» باید سهمی از ۰ تا ۱ باشند.</translation>
  </message>
  <message>
   <source>“{name}” has shares, such as {share}, beside classes, such as {label}. Shares need labels from 0 to 1, and a map of 0 and 1 or of shares. CLASS_TABLE can bring a map to 0 and 1.</source>
   <translation>«{name}» سهم‌هایی مانند {share} را در کنار کلاس‌هایی مانند {label} دارد. سهم‌ها برچسب‌های ۰ تا ۱ و نقشه‌ای از ۰ و ۱ یا از سهم‌ها می‌خواهند. CLASS_TABLE می‌تواند نقشه را به ۰ و ۱ برساند.</translation>
  </message>
  <message>
   <source>An overlap needs two interpreters. Name another, or set OVERLAP to 0.</source>
   <translation>هم‌پوشانی به دو مفسر نیاز دارد. مفسر دیگری را نام ببرید، یا OVERLAP را ۰ بگذارید.</translation>
  </message>
  <message>
   <source>No point of “{name}” is disputed or flagged. Give the layer from “Merge labels”, or from a report.</source>
   <translation>هیچ نقطه‌ای از «{name}» مورد اختلاف یا علامت‌خورده نیست. لایهٔ «ادغام برچسب‌ها» یا لایهٔ یک گزارش را بدهید.</translation>
  </message>
  <message>
   <source>Give each interpreter a different name, parted by commas.</source>
   <translation>به هر مفسر نامی متفاوت بدهید و نام‌ها را با ویرگول جدا کنید.</translation>
  </message>
  <message>
   <source>There are over {most} interpreters.</source>
   <translation>شمار مفسران بیش از {most} است.</translation>
  </message>
  <message>
   <source>In “{name}”, give each label its class, as in Forest = 1; Water = 2. This has none: {label}.</source>
   <translation>در «{name}» به هر برچسب کلاسش را بدهید، مانند ⁦Forest = 1; Water = 2⁩. این یکی ندارد: {label}.</translation>
  </message>
  <message>
   <source>Every point needs an id of its own, but some in {where} are blank or repeated.</source>
   <translation>هر نقطه شناسهٔ یکتا می‌خواهد، اما برخی شناسه‌ها در {where} خالی یا تکراری‌اند.</translation>
  </message>
  <message>
   <source>The plots in “{name}” hold several points each. Keep one point a plot.</source>
   <translation>هر قطعه در «{name}» چند نقطه دارد. در هر قطعه یک نقطه نگه دارید.</translation>
  </message>
  <message>
   <source>The ids or positions in “{name}” do not match the sample. It seems to belong to another.</source>
   <translation>شناسه‌ها یا موقعیت‌های «{name}» با نمونه نمی‌خوانند. به نظر می‌رسد از آنِ نمونهٔ دیگری باشد.</translation>
  </message>
  <message>
   <source>The result is impossible, so nothing was written. “{name}” totals {total}, and its parts add up to {parts}. Check the CRS and the nodata of the inputs. If they are right, restart QGIS and run again.</source>
   <translation>نتیجه ناممکن است، پس چیزی نوشته نشد. جمع «{name}» برابر {total} است و مجموع بخش‌های آن {parts}. سامانهٔ مختصات و مقدار بی‌دادهٔ ورودی‌ها را بررسی کنید. اگر درست‌اند، QGIS را دوباره باز کنید و دوباره اجرا کنید.</translation>
  </message>
  <message>
   <source>It holds labels or notes.</source>
   <translation>برچسب یا یادداشت دارد.</translation>
  </message>
  <message>
   <source>“{name}” was not replaced. {reasons} Choose another output. If you no longer need this one, remove it yourself.</source>
   <translation>«{name}» جایگزین نشد. {reasons} خروجی دیگری برگزینید. اگر دیگر به این یکی نیاز ندارید، خودتان آن را پاک کنید.</translation>
  </message>
  <message>
   <source>It is also an input of this run.</source>
   <translation>ورودی همین اجرا هم هست.</translation>
  </message>
  <message>
   <source>It is being edited as the layer “{name}”, and may have unsaved edits.</source>
   <translation>با نام لایهٔ «{name}» در حال ویرایش است و شاید تغییرات ذخیره‌نشده داشته باشد.</translation>
  </message>
  <message>
   <source>A style is saved under its name, which would be lost.</source>
   <translation>سبکی با نام آن ذخیره شده است که از دست می‌رفت.</translation>
  </message>
  <message>
   <source>It has been changed since MapProof wrote it.</source>
   <translation>پس از آنکه MapProof آن را نوشت تغییر کرده است.</translation>
  </message>
  <message>
   <source>The new output lacks some of what was filled in there.</source>
   <translation>خروجی تازه بخشی از آنچه را در آن پر شده است ندارد.</translation>
  </message>
  <message>
   <source>It is another kind of result, made from your data.</source>
   <translation>نتیجه‌ای از نوع دیگر است که از داده‌های شما ساخته شده است.</translation>
  </message>
  <message>
   <source>It holds several layers, a raster or a project: {names}. To add a table to a GeoPackage, choose “Save to GeoPackage”.</source>
   <translation>چند لایه، یک رستر یا یک پروژه دارد: {names}. برای افزودن جدول به GeoPackage، «ذخیره در GeoPackage» را برگزینید.</translation>
  </message>
  <message>
   <source>it is also another output of this run</source>
   <translation>خروجی دیگری از همین اجرا هم هست</translation>
  </message>
  <message>
   <source>MapProof did not write it.</source>
   <translation>MapProof آن را ننوشته است.</translation>
  </message>
  <message>
   <source>What is in these columns would be lost: {columns}.</source>
   <translation>محتوای این ستون‌ها از دست می‌رفت: {columns}.</translation>
  </message>
  <message>
   <source>“{name}” lists no class of the map. The map's classes are: {classes}.</source>
   <translation>«{name}» هیچ کلاسی از نقشه را فهرست نکرده است. کلاس‌های نقشه: {classes}.</translation>
  </message>
  <message>
   <source>Name the class whose area matters. The map's classes are: {classes}.</source>
   <translation>کلاسی را که مساحتش اهمیت دارد نام ببرید. کلاس‌های نقشه: {classes}.</translation>
  </message>
  <message>
   <source>A top-up can keep a minimum distance only if the sample was drawn with that same one, by this release or a later one. Leave MIN_DISTANCE unset.</source>
   <translation>تکمیل نمونه تنها وقتی کمینهٔ فاصله را نگه می‌دارد که نمونه با همان فاصله و با این نسخه یا نسخه‌ای بعدی گرفته شده باشد. MIN_DISTANCE را خالی بگذارید.</translation>
  </message>
  <message>
   <source>The grid missed the map altogether. Ask for more points.</source>
   <translation>هیچ نقطه‌ای از شبکه روی نقشه نیفتاد. نقاط بیشتری بخواهید.</translation>
  </message>
  <message>
   <source>No point fell in these classes: {classes}.</source>
   <translation>در این کلاس‌ها نقطه‌ای نیفتاد: {classes}.</translation>
  </message>
  <message>
   <source>This method needs the map.</source>
   <translation>این روش به نقشه نیاز دارد.</translation>
  </message>
  <message>
   <source>That margin would take over {most} points. Ask for a wider one.</source>
   <translation>این حاشیه بیش از {most} نقطه می‌خواهد. حاشیهٔ بزرگ‌تری بخواهید.</translation>
  </message>
  <message>
   <source>The multinomial method needs the map, or the number of classes.</source>
   <translation>روش چندجمله‌ای به نقشه یا شمار کلاس‌ها نیاز دارد.</translation>
  </message>
  <message>
   <source>With accuracies of exactly 0 or 1 there is nothing to estimate. Expect a little less.</source>
   <translation>با صحت دقیقاً ۰ یا ۱ چیزی برای برآورد نمی‌ماند. اندکی کمتر انتظار داشته باشید.</translation>
  </message>
  <message>
   <source>“{name}” is not a whole stratified sample that MapProof drew.</source>
   <translation>«{name}» نمونهٔ طبقه‌بندی‌شدهٔ کاملی نیست که MapProof گرفته باشد.</translation>
  </message>
  <message>
   <source>The strata of “{name}” were made for class {label}. Leave TARGET_CLASS unset.</source>
   <translation>طبقه‌های «{name}» برای کلاس {label} ساخته شده‌اند. TARGET_CLASS را خالی بگذارید.</translation>
  </message>
  <message>
   <source>The strata of “{name}” come from a probability layer. Give it again as PROBABILITY.</source>
   <translation>طبقه‌های «{name}» از یک لایهٔ احتمال آمده‌اند. آن را دوباره در PROBABILITY بدهید.</translation>
  </message>
  <message>
   <source>PROBABILITY needs a raster map and a TARGET_CLASS, and has no effect on strata that an allocation table or an earlier sample has fixed. Leave it unset.</source>
   <translation>PROBABILITY به نقشهٔ رستری و TARGET_CLASS نیاز دارد و بر طبقه‌هایی که جدول تخصیص یا نمونهٔ پیشین تعیین کرده است اثری ندارد. آن را خالی بگذارید.</translation>
  </message>
  <message>
   <source>“{name}” is no higher where the map has the target class than elsewhere, so it is not the probability of that class. Check the layer and its band (PROBABILITY_BAND).</source>
   <translation>«{name}» در جایی که نقشه کلاس هدف را دارد از جاهای دیگر بالاتر نیست، پس احتمال آن کلاس نیست. لایه و باند آن را بررسی کنید (PROBABILITY_BAND).</translation>
  </message>
  <message>
   <source>“{name}” has no row for these classes of the map: {classes}.</source>
   <translation>«{name}» برای این کلاس‌های نقشه سطری ندارد: {classes}.</translation>
  </message>
  <message>
   <source>There is nothing to draw. Ask for more points in all than the {count} so far.</source>
   <translation>چیزی برای برداشتن نیست. شمار کلی بیش از {count} نقطهٔ کنونی بخواهید.</translation>
  </message>
  <message>
   <source>The minimum distance leaves no room for a point. Make it shorter.</source>
   <translation>کمینهٔ فاصله جایی برای هیچ نقطه‌ای نمی‌گذارد. آن را کوتاه‌تر کنید.</translation>
  </message>
  <message>
   <source>The strata of “{name}” are not those of this map and sample. Plan again with “Sample size”, and give it the same inputs.</source>
   <translation>طبقه‌های «{name}» طبقه‌های این نقشه و نمونه نیستند. با «حجم نمونه» و همان ورودی‌ها دوباره طرح بریزید.</translation>
  </message>
  <message>
   <source>These classes of the table have no pixels: {classes}.</source>
   <translation>این کلاس‌های جدول پیکسلی ندارند: {classes}.</translation>
  </message>
  <message>
   <source>A sample can have at most {most} points.</source>
   <translation>نمونه حداکثر می‌تواند {most} نقطه داشته باشد.</translation>
  </message>
  <message>
   <source>The allocation table gives {count} points, and SIZE asks for {size}. Leave SIZE unset.</source>
   <translation>جدول تخصیص {count} نقطه می‌دهد و SIZE {size} نقطه می‌خواهد. SIZE را خالی بگذارید.</translation>
  </message>
  <message>
   <source>“{name}” is aimed at one class. Leave ALLOCATION unset.</source>
   <translation>«{name}» برای یک کلاس هدف‌گیری شده است. ALLOCATION را خالی بگذارید.</translation>
  </message>
  <message>
   <source>Neyman allocation needs the table of expected accuracy by class.</source>
   <translation>تخصیص نیمن به جدول صحت مورد انتظار هر کلاس نیاز دارد.</translation>
  </message>
  <message>
   <source>It takes {needed} points to give each class {least}, so some get fewer.</source>
   <translation>برای دادن {least} نقطه به هر کلاس {needed} نقطه لازم است، پس برخی کمتر می‌گیرند.</translation>
  </message>
  <message numerus="yes">
   <source>Class {name}: {count} points</source>
   <translation>
    <numerusform>کلاس {name}: {count} نقطه</numerusform>
   </translation>
  </message>
  <message>
   <source>Class {name}: {count} of {pixels} pixels</source>
   <translation>کلاس {name}: {count} از {pixels} پیکسل</translation>
  </message>
  <message>
   <source>Every pixel of these classes was taken, as they have no more: {classes}.</source>
   <translation>همهٔ پیکسل‌های این کلاس‌ها برداشته شد، چون بیشتر ندارند: {classes}.</translation>
  </message>
  <message>
   <source>These classes have fewer than two points, too few for a report: {classes}.</source>
   <translation>این کلاس‌ها کمتر از دو نقطه دارند که برای گزارش کافی نیست: {classes}.</translation>
  </message>
  <message>
   <source>The minimum distance left no room for all points in these classes: {classes}.</source>
   <translation>حداقل فاصله در این کلاس‌ها جایی برای همهٔ نقاط نگذاشت: {classes}.</translation>
  </message>
  <message>
   <source>Some points of “{name}” have been moved. Put them back before a top-up.</source>
   <translation>برخی نقاط «{name}» جابه‌جا شده‌اند. پیش از تکمیل نمونه آن‌ها را برگردانید.</translation>
  </message>
  <message>
   <source>“{name}” is not a stratified sample of this map. To top it up, use the map, band, nodata, class table, area of interest and exclusions that it was drawn with.</source>
   <translation>«{name}» نمونهٔ طبقه‌بندی‌شدهٔ این نقشه نیست. برای تکمیل آن، همان نقشه، باند، مقدار بدون داده، جدول کلاس‌ها، محدودهٔ مطالعه و محدوده‌های حذفی را به کار ببرید که با آن‌ها گرفته شده است.</translation>
  </message>
  <message>
   <source>The maps make over {most} pairs of classes. Merge some classes first.</source>
   <translation>این نقشه‌ها بیش از {most} جفت کلاس می‌سازند. نخست چند کلاس را ادغام کنید.</translation>
  </message>
  <message>
   <source>“{name}” runs from {low} to {high}, so it does not hold probabilities. Give a raster from 0 to 1 or to 100, with its nodata declared.</source>
   <translation>«{name}» از {low} تا {high} است، پس احتمال در بر ندارد. رستری از ۰ تا ۱ یا تا ۱۰۰ بدهید که مقدار بدون دادهٔ آن اعلام شده باشد.</translation>
  </message>
  <message>
   <source>The cover was not corrected, since not all of these classes are the sample's own: {classes}. Use its classes, or match yours to them with REFERENCE_CLASS_TABLE.</source>
   <translation>پوشش تعدیل نشد، چون همهٔ این کلاس‌ها از آنِ خود نمونه نیستند: {classes}. کلاس‌های نمونه را به کار ببرید، یا کلاس‌های خود را با REFERENCE_CLASS_TABLE با آن‌ها تطبیق دهید.</translation>
  </message>
  <message>
   <source>“{name}” is not a soil-cover model, or is damaged.</source>
   <translation>«{name}» مدل پوشش خاک نیست، یا آسیب دیده است.</translation>
  </message>
  <message>
   <source>Choose photos (IMAGES), or a folder of them (FOLDER).</source>
   <translation>عکس‌ها (IMAGES) یا پوشه‌ای از عکس‌ها (FOLDER) را انتخاب کنید.</translation>
  </message>
  <message>
   <source>“{name}” has no colour photo that can be read. Use JPEG, PNG or TIFF files, in that very folder. Passed over: {names}.</source>
   <translation>«{name}» هیچ عکس رنگی خواندنی ندارد. فایل‌های JPEG، PNG یا TIFF را در خود همان پوشه بگذارید. نادیده گرفته شد: {names}.</translation>
  </message>
  <message>
   <source>“{name}” is a grey image. The classifier needs red, green and blue bands.</source>
   <translation>«{name}» تصویری خاکستری است. طبقه‌بند به باندهای قرمز، سبز و آبی نیاز دارد.</translation>
  </message>
  <message>
   <source>There is no figure to validate, as every photo is unlike those that the model learned from: {names}. Run again without the validation sample, and see the report.</source>
   <translation>عددی برای اعتبارسنجی نیست، چون هیچ عکسی به عکس‌های آموزش مدل شبیه نیست: {names}. دوباره بدون نمونهٔ اعتبارسنجی اجرا کنید و گزارش را ببینید.</translation>
  </message>
  <message>
   <source>Photos with and without a CRS cannot share one sample. Classify them separately.</source>
   <translation>عکس‌های دارای سیستم مختصات و بدون آن نمی‌توانند یک نمونه داشته باشند. آن‌ها را جداگانه طبقه‌بندی کنید.</translation>
  </message>
  <message>
   <source>GREEN_CLASSES must name classes of cover that have blocks, which are: {classes}.</source>
   <translation>GREEN_CLASSES باید کلاس‌های پوششی را نام ببرد که بلوک دارند، یعنی: {classes}.</translation>
  </message>
  <message>
   <source>These values in {where} do not name exactly one of the photos: {values}. The photos are: {photos}. Give the others as MORE_IMAGES, or mend the names.</source>
   <translation>این مقادیر در {where} دقیقاً یکی از عکس‌ها را نام نمی‌برند: {values}. عکس‌ها این‌ها هستند: {photos}. بقیه را در MORE_IMAGES بدهید، یا نام‌ها را اصلاح کنید.</translation>
  </message>
  <message>
   <source>Training needs blocks of bare soil, class “{soil}”, and of at least one other class. On the photos given, “{name}” has: {classes}.</source>
   <translation>آموزش به بلوک‌های خاک لخت، کلاس «{soil}»، و دست‌کم یک کلاس دیگر نیاز دارد. کلاس‌های «{name}» روی عکس‌های داده‌شده: {classes}.</translation>
  </message>
  <message>
   <source>The photos lie on top of each other, so each spot of “{name}” must say which it was drawn on. Put the photo's file name in a field named “image”, or one chosen by IMAGE_FIELD.</source>
   <translation>عکس‌ها روی هم قرار دارند، پس هر محل در «{name}» باید بگوید روی کدام عکس رسم شده است. نام فایل عکس را در فیلدی به نام «image»، یا فیلدی که با IMAGE_FIELD انتخاب می‌شود، بنویسید.</translation>
  </message>
  <message>
   <source>These photos have no spot on them. Mark some, or leave them out: {names}.</source>
   <translation>این عکس‌ها هیچ محل علامت‌خورده‌ای ندارند. چند محل را علامت بزنید، یا آن‌ها را کنار بگذارید: {names}.</translation>
  </message>
 </context>
</TS>
