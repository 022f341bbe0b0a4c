## After a round against a bot. $level is "Level 3" or "Level 2 (Easy)".

ladder-up = Դուք բարձրանում եք՝ { $level }։
ladder-down = Դուք իջնում եք՝ { $level }։
ladder-stays = Մնում եք նույն տեղում՝ { $level }։
ladder-own = Ըստ ձեր արդյունքների բոտը նույնն է՝ { $level }։
ladder-helped = Առայժմ՝ { $level }։ Բարձրանալու համար հաղթեք առանց հուշման և քայլը հետ վերցնելու։
ladder-weakened = Այս բոտը դեռ ամբողջությամբ չի ներբեռնվել, ուստի խաղաց իր մակարդակից թույլ, և հաղթանակը չի հաշվվում։
ladder-top = Դուք հաղթեցիք ամենաուժեղ բոտին։
ladder-play = Խաղալ՝ մակարդակ { $strength }
ladder-seeWhy = Որտեղ էր սխալը
ladder-lesson = Կարող է օգնել այս դասը՝ { $title }

## The next thing to do

practice-upNext = Հաջորդը
practice-next = Հաջորդը
practice-do-lesson = Անցնել դասը
practice-do-mistake = Գտնել ավելի լավ քայլ
practice-do-puzzle = Լուծել խնդիր
practice-do-bot = Խաղալ բոտի հետ
practice-ownLevel = Իմը
practice-ownLevelHint = Ըստ ձեր արդյունքների՝ ամեն թեմայում։

practice-mistake-heading = Ձեր պարտիաներից մեկից
practice-mistake-title = Գտեք ավելի լավ քայլ
practice-mistake-text = Այստեղ խաղացել եք { $move }, և դա սխալ էր։
practice-mistake-moral = Այսպես խուսափում եք { $move } քայլի սխալից։
practice-mistake-returns = Այս խնդիրը կվերադառնա մի քանի օրից։

## The progress page

progress-title = Մարզում և առաջընթաց
progress-game = Խաղ
progress-bots = Բոտերի դեմ
progress-score = Հաղթանակ՝ { $won }, ոչ-ոքի՝ { $drawn }, պարտություն՝ { $lost }։
progress-beaten = Լավագույն հաղթանակը՝ { $level }։
progress-learning = Դասեր և խնդիրներ
progress-count = { $done } / { $of }
progress-mistakes = Ձեր պարտիաներից
progress-toSolve = Մնում է լուծել՝ { $count }
progress-accuracy = Ճշգրտություն
progress-percent = { $percent }%
progress-latest = Վերջին պարտիան՝ { $percent }։
progress-averaged = Ամեն կետը մի քանի պարտիայի միջինն է։
progress-means-bagh_chal = Սա ձեր այն քայլերի բաժինն է, որոնցում մարզիչը սխալ չի գտնում։
progress-means-sea_battle = Սա ցույց է տալիս, թե ձեր կրակոցները որքան են մոտ դիպչելու լավագույն շանսին։
progress-studying = Մարզիչն ուսումնասիրում է ձեր վերջին պարտիաները…
progress-noRounds = Այն կերևա այստեղ, երբ մեկ պարտիա ավարտեք։
