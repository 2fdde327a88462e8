import { phrases } from './words';

/** What a job title begins with in Persian, and ends with in English. */
export const jobWords: Set<string> = phrases(`
  کارشناس، مدیر، مدیرعامل، مهندس، سرپرست، مسئول، مسوول، رئیس، رییس، معاون، مشاور، دستیار، کارآموز، کارمند، کارگر، کمک، برنامه‌نویس، توسعه‌دهنده، طراح، تحلیلگر، حسابدار، حسابرس، تکنسین، تکنیسین، اپراتور، فروشنده، بازاریاب، ویزیتور، منشی، انباردار، صندوقدار، راننده، مدرس، معلم، دبیر، مربی، استاد، پژوهشگر، محقق، مترجم، نویسنده، ویراستار، خبرنگار، گرافیست، عکاس، تدوینگر، پرستار، پزشک، داروساز، ماما، بهیار، روانشناس، وکیل، معمار، ناظر، بازرس، نقشه‌کش، نقشه‌بردار، متخصص، متصدی، پشتیبان، راهبر، ادمین، نماینده، کارپرداز، تحصیلدار، جوشکار، برقکار، تعمیرکار، نصاب، آشپز، نگهبان، بنیانگذار، هم‌بنیانگذار، فریلنسر، مالک، دانشمند، هماهنگ‌کننده، آزمونگر، سرآشپز، سرگروه، مارکتر، دولوپر، دیزاینر، منیجر، آنالیست، ادیتور، تریدر، باریستا، تولیدکننده، تهیه‌کننده، کارگردان، گوینده، عضو، همکار، کاربر، تایپیست، کتابدار، مهماندار، پیک، خیاط، مکانیک، تراشکار، مونتاژکار، سرکارگر، دندانپزشک، فیزیوتراپیست، ارزیاب، ممیز، خزانه‌دار، ترخیصکار، قائم‌مقام، جانشین، رهبر
  engineer, developer, programmer, designer, manager, director, analyst, specialist, expert, consultant, accountant, auditor, assistant, intern, officer, lead, head, supervisor, coordinator, administrator, architect, scientist, researcher, technician, operator, representative, executive, teacher, instructor, lecturer, translator, writer, editor, nurse, recruiter, owner, founder, cofounder, ceo, cto, cfo, tester, marketer, associate, agent, planner, strategist, freelancer, clerk, devops, scrummaster, president, trainer, tutor, receptionist, secretary, cashier, copywriter, producer, creator, advisor, controller, buyer, trainee`);

export const organisationWords: Set<string> = phrases(`
  شرکت، گروه، سازمان، موسسه، بانک، بیمه، هلدینگ، کارخانه، کارخانجات، فروشگاه، بیمارستان، درمانگاه، کلینیک، آژانس، استارتاپ، اداره، وزارت، شهرداری، مجتمع، صنایع، پتروشیمی، پالایشگاه، آموزشگاه، انتشارات، استودیو، هتل، رستوران، کافه، داروخانه، آزمایشگاه، کارگزاری، تعاونی
  company, co, inc, ltd, llc, gmbh, corp, corporation, group, bank, holding, agency, studio, labs, hospital, industries, solutions, technologies, systems`);

export const schoolWords: Set<string> = phrases(`
  دانشگاه، دانشکده، موسسه، آموزشکده، دبیرستان، هنرستان، پژوهشگاه، مدرسه، مرکز
  university, college, institute, school, polytechnic, academy`);

export const cities: Set<string> = phrases(`
  ایران، تهران، مشهد، اصفهان، کرج، شیراز، تبریز، قم، اهواز، کرمانشاه، ارومیه، رشت، زاهدان، همدان، کرمان، یزد، اردبیل، بندرعباس، اراک، زنجان، سنندج، قزوین، خرم‌آباد، گرگان، ساری، بوشهر، بیرجند، بجنورد، ایلام، شهرکرد، سمنان، یاسوج، کاشان، کیش، البرز، دورکاری
  iran, tehran, mashhad, isfahan, karaj, shiraz, tabriz, qom, ahvaz, rasht, yazd, kerman, remote`);

/** Words of a resume that are in nobody's name. */
export const commonWords: Set<string> = phrases(`
  و، در، از، به، با، برای، تا، که، را، من، این، است، هستم، بسمه، بسم، تعالی، خدا، نام، خانوادگی، رزومه، فرم، درخواست، استخدام، همکاری، صفحه، اطلاعات، مشخصات، سوابق، سابقه، تاریخ، تولد، متولد، وضعیت، تاهل، متاهل، مجرد، جنسیت، سربازی، خدمت، معافیت، محل، سکونت، ساکن، آدرس، نشانی، خیابان، کوچه، بلوار، استان، شهر، تلفن، همراه، موبایل، شماره، تماس، ایمیل، پست، کد، ملی، پدر، سن، کارشناسی، کاردانی، لیسانس، دیپلم، دکتری، ارشد، دانشجو، دانشجوی، مهندسی، مدیریت، حسابداری، طراحی، توسعه، فروش، بازاریابی، منابع، انسانی، مالی، اداری، فنی، کنترل، کیفیت، پروژه، محصول، تولید، نرم‌افزار، کامپیوتر، شبکه، داده، زبان، انگلیسی، مهارت، کار، کاری، شغلی، عنوان، سمت، حقوق، تحلیل، دیجیتال، محتوا
  and, of, the, in, at, for, with, to, resume, cv, curriculum, vitae, page, name, email, phone, mobile, address, date, birth, senior, junior, software, data, product, project, marketing, sales, business, full, stack, frontend, backend, web, science, engineering, management, bachelor, master, skills, experience, human, resources, linkedin, github, application, form, personal, professional, machine, learning`);
