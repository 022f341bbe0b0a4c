group-tagline = Միացեք խմբին, խաղի կանչեք անդամներին և տեսեք, թե ով է առջևում։ Առանց գրանցման։
match-tagline = Դիտեք քայլերը, հետո ինքներդ խաղացեք։ Առանց գրանցման։
position-tagline = Ի՞նչ կխաղայիք այստեղ։ Փորձեք տախտակի վրա։ Առանց գրանցման։
preview-live = Ընթացիկ խաղ
preview-result = Արդյունք՝ { $score }
preview-replay = Վերադիտում՝ { $score }
preview-position = Դիրք
preview-puzzle = Խնդիր { $number }

notification-report = Խաղացողը բողոքել է խաղի մասին։

## Notifications

notification-joined = Ձեր ընկերը միացավ։
notification-challenged = Ձեզ խաղի է կանչում։
notification-open_challenge = Մրցակից է փնտրում ձեր խմբում։
notification-new_game = Մրցաշարի ձեր պարտիան սկսվեց։
notification-turn = Ձեր հերթն է
notification-low_time = Ձեր ժամանակը սպառվում է։
notification-round_ended = Պարտիան ավարտվեց։
notification-draw = Առաջարկում է ոչ-ոքի։
notification-takeback = Խնդրում է հետ վերցնել քայլը։
notification-next_round = Սպասում է հաջորդ պարտիային։
notification-rematch = Ռևանշ է առաջարկում։
notification-rematched = Ռևանշը սկսվեց։
notification-next_round_due = Սպասում է հաջորդ պարտիային։ Սկսեք ժամանակին, այլապես կպարտվեք մնացած բոլոր պարտիաներում։
notification-next_round_low_time = Ձեր ժամանակը սպառվում է։ Սկսեք հաջորդ պարտիան, այլապես կպարտվեք մնացած բոլոր պարտիաներում։

## A page whose scripts did not start

start-failed = Էջը լրիվ չբեռնվեց։ Ստուգեք կապը և կրկին փորձեք։
start-tooOld = Այս դիտարկիչը չափից հին է։ Թարմացրեք այն կամ օգտվեք սրանցից մեկից՝ { $browsers }։

names-headings = Անուն, Ազգանուն, Անուն Ազգանուն, Աշակերտ, Խաղացող
names-totals = Ընդամենը, Միջին
