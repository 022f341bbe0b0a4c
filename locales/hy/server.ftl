## Notifications

notification-joined = Ձեր ընկերը միացավ։
notification-turn = Ձեր հերթն է
notification-low_time = Ձեր ժամանակը սպառվում է։
notification-round_ended = Պարտիան ավարտվեց։
notification-draw = Առաջարկում է ոչ-ոքի։
notification-takeback = Խնդրում է հետ վերցնել քայլը։
notification-next_round = Սպասում է հաջորդ պարտիային։
notification-rematch = Ռևանշ է առաջարկում։

## A page whose scripts did not start

start-failed = Էջը լրիվ չբեռնվեց։ Ստուգեք կապը և կրկին փորձեք։
start-tooOld = Այս դիտարկիչը չափից հին է։ Թարմացրեք այն կամ օգտվեք սրանցից մեկից՝ { $browsers }։
