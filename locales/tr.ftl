### Turkish. This translation is model-made, and no native speaker has checked it.
### Mangala's words are used for every game.
###
### bowl = kuyu
### large bowl = hazine; Azigo's reserve = yedek (own choice)
### seed = taş
### row = bölge, which leaves sıra for a player's turn
### sow = dağıtmak; a named move is told with oynamak
### capture = (taş) almak; sweep = toplamak
### relay = zincir, and a lap of it = adım (own choices)
### tuzdik = tuzdık; atsyrau = atsırau (own spellings)
### Togyzkumalak = Dokuz Kumalak; Mancala = Mankala
### Bestemshe = Bestemşe; Avalanche = Çığ; Long = Uzun (own choices)
### Swiss = İsviçre sistemi; round = tur; bye = bay; tie-break = eşitlik bozma
### rating = reyting; rated = dereceli; house rules = özel kurallar; Buchholz stays (own choices)
### the pool = havuz; arena = arena (own choices)
###
### Sources, for words only. The four pages were read in excerpts.
### https://www.mynet.com/mangala-nasil-oynanir-kurallari-nedir-190101216340 (kuyu, taş, bölge, dağıtmak)
### https://www.milliyet.com.tr/oyun/mangala-nasil-oynanir-oyun-kurallari-ve-taktikleri-6334458 (hazine, almak, toplamak)
### https://encyclopedia.worldethnosport.org/spor-detay/mangala-oyunu (Mangala, Mankala)
### https://yenidenergenekon.com/145-turkun-zeka-ve-strateji-oyunu-9-kumalak/ (Dokuz Kumalak)
### github.com/lichess-org/lila, translation/dest/swiss/tr-TR.xml (tournament words)

## The language

language-name = Türkçe
decimal-mark = ,
language-menu = Dil
language-automatic = Discord'daki gibi
language-caveat = Çevirileri yapay zekâ yaptı; ana dili konuşanlarca kontrol edilmedi.
language-server = Burada herkesin gördüğü mesajların dili: **{ $language }**. Özel yanıtlar kişinin kendi dilindedir.
language-hint = Bu sunucuda herkesin gördüğü mesajlar İngilizce. Dilini `/mancala-admin language` ile seçebilirsin.

## Names and lists

former-player = Eski oyuncu
namesake = { $name } ({ $username })
unnamed-player = Oyuncu
computer = Bilgisayar ({ $level })
computer-strongest = Bilgisayar (en güçlü)
computer-short = Bilgisayar
level = { $level ->
    [beginner] acemi
    [easy] kolay
    [medium] orta
    [hard] zor
   *[perfect] kusursuz
}
list-and = { $items } ve { $last }
list-or = { $items } veya { $last }
moves = { $moves } hamle
more-players = { $players } kişi daha
date = { $day }.{ $month }.{ $year }
cancel = Vazgeç
go-back = Geri
pick-a-game = Bir oyun seç

## The terms of a game

rated = Dereceli
deal = { $deal ->
    [random] Rastgele başlangıç
    [level] Denk başlangıç: en iyi oyunla kanıtlanmış beraberlik
   *[standard] Standart başlangıç
}
deal-not-level = Rastgele başlangıç, çünkü avansla denk başlangıç olmaz
deal-levelled = Denge için { $name } { $seeds } taşla başlar
handicap = Avans ({ $name }): { $seeds }
handicap-none = Avans yok
handicap-offer = **{ $name }** üst üste üç kez kazandı. Rövanş dengelensin mi?
handicap-yes = Evet, dengele
whoever-accepts = kabul eden
pace-live = hamle başına 2 dakika
pace-whole = { $seconds ->
    [0] kişi başı { $minutes } dk
   *[other] kişi başı { $minutes } dk, hamle başına +{ $seconds } sn
}
pace-days = { $days ->
    [1] hamle başına bir gün
    [7] hamle başına bir hafta
   *[other] hamle başına { $days } gün
}
unrated = { $reason ->
    [asked] Derecesiz: öyle istendi
    [no-server] Derecesiz: reyting için botun ekli olduğu bir sunucu gerekir
    [house-rules] Derecesiz: özel kurallar
    [lopsided] Derecesiz: bir taraf çok daha avantajlı başlıyor
    [first-named] Derecesiz: kimin başlayacağı seçildi
    [played-enough] Derecesiz: aynı iki oyuncunun günde yalnızca ilk beş dereceli oyunu sayılır
    [too-short] Derecesiz: havuzda bir oyun ancak iki taraf da ikişer hamle yapınca sayılır
    [handicap] Derecesiz: bir taraf avanslı
    [crowd] Derecesiz
   *[set-up] Derecesiz: analiz tahtasından başladı
}

## The lobby

lobby-title = Mankala oyna
lobby-games = **{ $games } oyunda** sıra sende.
lobby-challenges = Kabul edebileceğin **{ $challenges } davet** var.
lobby-tournament = Açık bir turnuva var: **{ $name }**.
lobby-newcomer = Oyunda yeni misin? **Nasıl oynanır** yalnızca iki dakika sürer.
lobby-choices = Yeni oyun: **{ $game }**, { $pace }.
lobby-remembers = Seçimlerini hatırlarım.
lobby-terms = Oyun ve tempo
lobby-done = Tamam
lobby-offers = Bir teklif yanıtını bekliyor.
lobby-ended = Sen yokken: { $result }
lobby-waiting = Seni bekleyenler
lobby-puzzle = Günün bulmacası
lobby-friend = Arkadaşını davet et
watch = İzle
watch-title = Süren oyunlar: { $games }
watch-moves = yapılan hamle: { $moves }
watch-latest = En son oynananlar bunlar.
watch-none = `/mancala crowd` herkesin oynayabileceği bir oyun başlatır.
lobby-joined = **{ $south }** ile **{ $north }** arasındaki oyun başladı.
open-challenge = Kabul et: { $name }, { $game }
not-rated = Derecesiz
play-computer = Bilgisayarla oyna
bring-here = Buraya getir

## Finding an opponent in any server

pool = Havuz
pool-find = Rakip bul
pool-question =
    ### Herhangi bir sunucudan biriyle oynamak ister misin?
    Seni yaklaşık senin gücünde biriyle eşleştirir, ikinize de DM ile birer tahta gönderirim. Sohbet yok.
pool-shows-name = Rakibin Discord görünen adını (**{ $name }**) ya da istersen uydurma bir adı görür. Havuzdaki diğer oyuncular da reyting sıralamasında bu adı görür.
pool-shows-alias = Discord görünen adın yok; bu yüzden rakibin ve havuzdaki diğer oyuncular kullanıcı adını değil, uydurma bir adı görür.
pool-shows-only-aliases = Havuzda herkes uydurma bir ad kullanır; sen de öyle görüneceksin.
pool-hides = Sunucularını, takma adlarını ya da sana giden bir bağlantıyı kimse görmez.
pool-yes = Evet
pool-yes-anonymously = Evet, uydurma adla
pool-hello = `/mancala find` oyunlarının tahtaları buraya gelecek.
pool-searching = Rakip arıyorum: **{ $game }**, { $pace }. Henüz kimseyi bulamadım; bulunca sana DM göndereceğim.
pool-lapses = Sen bekledikçe aramayı genişletirim. Arama { $when } bitiyor
pool-delayed = Birkaç oyunu yarım bıraktığın için bu arama { $when } başlayacak.
pool-asking = Birini buldum; ikinizin de hâlâ burada olup olmadığına bakıyorum.
pool-seen-as = Başkaları seni **{ $name }** olarak görüyor.
pool-you = **{ $name }** (sen)
pool-others = Başkalarının beklediği oyunlar
pool-waiting = Bekleyen: { $people }
pool-stop = Aramayı durdur
pool-stopped = Şu an rakip aramıyorsun. Başlamış oyunlar devam eder.
pool-use-alias = Uydurma ad kullan
pool-use-name = Görünen adımı kullan
pool-unmask-question = Görünen adın **{ $name }** gösterilsin mi? Havuzda oynadığın herkes onu görecek, geçmiş oyunlarda da.
pool-offer-lapsed = Rakibin teklifinin süresi dolmuştu.
pool-found = Rakibin **{ $opponent }**. Tahtan DM ile gelecek.
game-begun = **{ $opponent }** ile oyunun başladı.
pool-are-you-there = Sana **{ $game }** için bir rakip buldum. Hâlâ burada mısın? Yanıt süren { $when } doluyor.
i-am-here = Buradayım
pool-lapsed = **{ $game }** için kimse gelmedi; aramayı durdurdum.
pool-missed = Yanıt vermediğin için **{ $game }** rakibi aramayı durdurdum.
pool-busy = Başka bir hızlı oyuna başladın; bu yüzden **{ $game }** için rakip aramayı bıraktım.
pool-again = Yeniden ara
pool-table = Havuz sıralaması
pool-profile = Havuz profilim
pool-avoid = Bizi bir daha eşleştirme
pool-avoid-question = Seni **{ $opponent }** ile bir daha hiç eşleştirmeyeyim mi? Ona bildirilmez. Başlamış oyun devam eder.
pool-avoid-yes = Evet, bir daha asla
pool-avoided = İkinizi bir daha hiç eşleştirmeyeceğim.
pool-report = Şikâyet et
pool-reported = İkinizi bir daha hiç eşleştirmeyeceğim, adını da senden gizledim. Ona haber verilmez.
pool-report-how = **{ $opponent }** adlı oyuncuyu şikâyet etmek için şu referansı ver: `{ $reference }`
pool-rematch-offered = Rövanş teklif ettim. Kabul edilirse tahtan DM ile gelecek.
pool-rematch-offer = **{ $opponent }** rövanş teklif ediyor. Teklifin süresi { $when } doluyor.
contact = Bu botu işleten kişiye ulaşmak için: { $contact }
contact-none = Bu botu işleten kişi iletişim bilgisi vermemiş. Mesajı kendi menüsünden Discord'a bildir.

## Challenges

challenge-named = { $opponent }, **{ $name }** seni **{ $game }** oynamaya davet ediyor.
challenge-open = **{ $name }**, **{ $game }** oynamak istiyor. Herkes kabul edebilir.
first-move = { $first ->
    [me] **{ $name }** başlar
   *[opponent] **{ $name }** ikinci oynar
}
challenge-lapses = Süresi { $when } doluyor
challenge-rating = Reyting { $rating }
challenge-equal = **{ $name }** aynı koşullarla açık bir davet yayımlamış.
challenge-anyway = Yine de benimkini yayımla

## Matches

match-of = { $games } oyunluk maç
match-rated = Tamamı bugün oynanırsa yalnızca { $games } oyunu dereceli olur
match-game = Oyun { $game }/{ $games }
match-score = Skor: { $south } { $ours }–{ $theirs } { $north }
match-won = Maçı **{ $name }** kazandı.
match-drawn = Maç berabere bitti.
match-stopped = Maç burada bitiyor.
match-next = Sonraki oyun
match-leave = Maçtan ayrıl
match-leave-question = Maçtan ayrılmak istiyor musun? Bu oyun sonuçsuz kalır ve başka oyun oynanmaz.
match-leave-yes = Evet, ayrıl
match-left = Maçtan ayrıldın.
result-left = Bir oyuncu bu oyundan önce maçtan ayrıldı; oyun sonuçsuz kaldı.
result-left-by = { $name } bu oyundan önce maçtan ayrıldı; oyun sonuçsuz kaldı.
challenge-declined = **{ $name }** davet etti, **{ $opponent }** reddetti.
challenge-lapsed = **{ $name }** davetine yanıt alamadı, süre doldu. Yeni davet için: `/mancala challenge`.
challenge-withdrawn = **{ $name }** davetini geri çekti.
challenge-gone = Bu davet kapandı. Yenisi için: `/mancala challenge`.
challenge-taken = Bu davet sen basmadan önce kabul edilmişti, bu yüzden hiçbir şey değişmedi. Oyun **{ $south }** ile **{ $north }** arasında.
terms-changed = Sen baktıktan sonra koşullar değiştiği için oyun başlamadı. Yeni koşullara göz at; beğenirsen yeniden kabul et.
change-game = Oyunu değiştir
change-pace = Tempoyu değiştir
change-deal = Başlangıcı değiştir
challenge-terms = Davetin: **{ $game }**, { $pace }.
accept = Kabul et
decline = Reddet
withdraw = Geri çek
edit = Düzenle
how-to-play = Nasıl oynanır

## A turn. $last, $first and $second are each one of the three kinds of sowing below, and $moves is
## a list of letters. "earned" is for a game that stopped in the middle of a turn.

sowing-bowl = { $bowl }
sowing-reserve = yedekten { $seeds } taş
sowing-relay = { $bowl } ({ $laps } adımlık zincir)
turn-of-one = { $outcome ->
    [again] { $name }, { $last } oynadı ve tekrar oynuyor.
    [earned] { $name }, { $last } oynadı ve ek hamle kazandı.
    [captured] { $name }, { $last } oynadı ve { $seeds } taş aldı.
   *[plain] { $name }, { $last } oynadı.
}
turn-of-two = { $outcome ->
    [again] { $name } önce { $first }, ek hamlesinde { $last } oynadı ve tekrar oynuyor.
    [earned] { $name } önce { $first }, ek hamlesinde { $last } oynadı ve bir hamle daha kazandı.
    [captured] { $name } önce { $first }, ek hamlesinde { $last } oynadı ve { $seeds } taş aldı.
   *[plain] { $name } önce { $first }, ek hamlesinde { $last } oynadı.
}
turn-of-three = { $outcome ->
    [again] { $name } önce { $first }, ek hamlelerinde { $second } ve { $last } oynadı; tekrar oynuyor.
    [earned] { $name } önce { $first }, ek hamlelerinde { $second } ve { $last } oynadı; bir hamle daha kazandı.
    [captured] { $name } önce { $first }, ek hamlelerinde { $second } ve { $last } oynadı; { $seeds } taş aldı.
   *[plain] { $name } önce { $first }, ek hamlelerinde { $second } ve { $last } oynadı.
}
turn-of-many = { $outcome ->
    [again] { $name } her seferinde ek hamle kazanarak { $moves } oynadı; ardından { $last } oynadı ve tekrar oynuyor.
    [earned] { $name } her seferinde ek hamle kazanarak { $moves } oynadı; ardından { $last } oynadı ve bir hamle daha kazandı.
    [captured] { $name } her seferinde ek hamle kazanarak { $moves } oynadı; ardından { $last } oynadı ve { $seeds } taş aldı.
   *[plain] { $name } her seferinde ek hamle kazanarak { $moves } oynadı; ardından { $last } oynadı.
}
turn-before-pass =
    { $seeds ->
     [0] { $name } { $moves } oynadı; { $other } pas geçmek zorunda kaldı.
    *[other] { $name } { $moves } oynadı ve { $seeds } taş aldı; { $other } pas geçmek zorunda kaldı.
    }
more-moves = { $moves } hamle daha
captured-alone = Karşı kuyu boş olduğundan yalnızca son taş alındı.
last-seed-stays = Karşı kuyu boş olduğundan son taş yerinde kalıyor.
spared = O { $seeds } taşı almak bölgeyi boşaltacağından hiç taş alınmıyor.
passes = { $name } dağıtacak taşı olmadığından pas geçiyor.
cut-short = Zincir 500 adımda durur; taşlar düştükleri yerde kalıyor.
fours-taken = Dağıtımda oluşan dörtlülerden { $name }, { $seeds } taş aldı.
tuzdik-made = { $name }, karşıdaki { $bowl } kuyusunu tuzdık yaptı.
tuzdik-refused = { $why ->
    [has-one] Üç taş yerinde kalıyor: bir oyuncunun yalnızca bir tuzdığı olabilir.
    [last-bowl] Üç taş yerinde kalıyor: bölgenin son kuyusu tuzdık olamaz.
   *[same-number] Üç taş yerinde kalıyor: iki tuzdığın numarası aynı olamaz.
}
tolled = { $name }, tuzdığından { $seeds } taş kazandı.
must-leave-seed = { $name } taşsız kaldı; bu hamle onun bölgesinde taş bırakmalı.
must-feed = { $name } taşsız kaldı; bu hamle onun bölgesine ulaşmalı.

## The end of a game

finish-empty-row = { $name }, bölgesinde taşsız kaldı.
finish-majority = { $name }, taşların yarısından fazlasını aldı.
finish-cannot-feed = { $name } boş bölgede taş bırakan bir hamle yapamıyor.
finish-repetition = Aynı konum yeniden oluştuğu için oyun bitti.
finish-no-seeds = { $name } taşsız kaldı.
finish-atsyrau = { $name } dağıtacak taş bulamıyor: buna atsırau denir ve oyun biter.
finish-empty-board = İki bölge de boş.
finish-last-four = Dört ya da daha az taş kaldığı için oyun bitti.
finish-move-limit = Hamle sınırına ulaşıldı; taşlar sayılıyor.
one-sweeps = { $name }, kalan { $seeds } taşı topluyor.
both-sweep = Kalanlardan { $name } { $seeds } taş, { $other } ise { $others } taş topluyor.
result-won = { $winner }, { $most }–{ $fewest } kazandı.
result-drawn = Berabere: { $seeds }–{ $seeds }.
result-resigned = { $loser } pes etti, { $winner } kazandı.
result-timed-out = { $loser } süresini aştı, { $winner } kazandı.
result-no-show = { $name } hiç hamle yapmadan süresini aştı; oyun sonuçsuz kaldı.
result-forfeit = { $name } hiç hamle yapmadı ve bu turnuva oyununu hükmen kaybetti. Reytingler değişmez.
result-both-forfeit = İki oyuncu da gelmedi; ikisi de hükmen kaybetti. Reytingler değişmez.
called = { $name } bu oyunu hükmen kaybetti.
attend = { $name }, geldiğini göstermek için **Buradayım** düğmesine bas.
result-agreed = Anlaşmayla berabere.
result-aborted = Bir moderatör bu oyunu sonuçsuz olarak durdurdu.
result-unshown = Bu sırayı oyuncusuna gösteremedim; oyun sonuçsuz olarak durdu.
result-voided = Bir moderatör bu sonucu geçersiz kıldı; oyun kimse için sayılmıyor.

## The board

to-move = { $row ->
    [known] **Hamle sırası: { $name }**.
    [top] **Hamle sırası: { $name }**. Üst bölge, sola doğru.
    [top-clockwise] **Hamle sırası: { $name }**. Üst bölge, sağa doğru.
    [bottom-clockwise] **Hamle sırası: { $name }**. Alt bölge, sola doğru.
   *[bottom] **Hamle sırası: { $name }**. Alt bölge, sağa doğru.
}
moves-left = { moves } kaldı.
thinking = Bilgisayar düşünüyor…
out-of-reach = { $name } taşların yarısından fazlasını aldı; artık yetişmek mümkün değil.
time-runs-out = Süre { $when } doluyor
no-reminders = Buraya yazamadığım için hatırlatma yok
news-offered = { $proposal ->
    [draw] 🤝 { $name } beraberlik teklif ediyor.
   *[take-back] ↩️ { $name } son hamlesini geri almak istiyor.
}
news-declined = { $proposal ->
    [draw] { $name } beraberliği reddetti.
   *[take-back] { $name } geri alma isteğini reddetti.
}
news-turned-unrated = ⚠️ Davette dereceli yazsa da bu oyun **derecesiz**: ikiniz bugün zaten beş dereceli oyuna başladınız.
news-took-back = ↩️ { $name } bir hamlesini geri aldı.
news-asks-to-undo = ↩️ { $name } son hamlesini ve sonrakileri geri almak istiyor: { moves }.
news-undid = ↩️ { $name } son hamlesini ve sonrakileri geri aldı: { moves }.
description = Üstte { $top_name }: { $top }. Altta { $bottom_name }: { $bottom }.
description-with-store = { $row }, hazine { $seeds }
description-tuzdik = { $bowl } 0 (tuzdık)
description-reserves = Hazineler yedek olarak kullanılır.
accept-offer = { $proposal ->
    [draw] Beraberliği kabul et
   *[take-back] Geri almaya izin ver
}
hint = İpucu
sign-goes-again = tekrar oynar
sign-captures = taş alır
more = Diğer
rules = Kurallar
rematch = Rövanş
replay = Tekrar izle
review = İncele
reserve = Yedek
reserve-form = Yedekten dağıt
reserve-form-field = Kaç taş? Yedekte { $seeds } taş var
old-board = O düğme eski bir tahtaya aitti, bu yüzden hiçbir şey değişmedi. Mesaj artık güncel.
offer-gone = O teklif artık geçerli değil, bu yüzden hiçbir şey değişmedi. Oyunun durumu tahtada.
go-to-board = Tahtaya git

## Words in a picture, where there is little room. The first four follow a player's name.

label-to-move = hamlede
label-won = galip
label-drew = berabere
label-folded = iki sıra, ortadan kesik
label-on-to = devamı: { $bowl }
label-moves-left = { $moves ->
    [1] son hamle
   *[other] { $moves } hamle kaldı
}
label-move = Hamle { $number }/{ $moves }: { $played }
label-captures-nothing = taş almıyor
label-ending = { $reason ->
    [resigned] pes edildi
    [timed-out] süre doldu
    [agreed] anlaşmayla
    [no-show] oynanmadı
   *[aborted] durduruldu
}
label-voided = geçersiz
label-arrows = Oklar taşların dağıtılma yönünü gösterir
label-store = hazine
label-reserve = yedek
bottom-player = Alttaki oyuncu
togyz-names = Oyuncuları, kuyularını kendi sollarından başlayarak numaralar ve hazineye **kazan** der.
label-kazan = kazan
label-wins = { $name } kazandı
label-draw = Berabere
label-tally = genel skor
label-seeds-left = tahtada { $seeds } taş kaldı
top-player = Üstteki oyuncu

## Behind More

more-menu = Ne yapmak istersin?
offer-draw = Beraberlik teklif et
take-back = Hamleyi geri al
resign = Pes et
concede = Yenilgiyi kabul et
resign-question = Pes ediyor musun?
resign-question-rated = Pes ediyor musun? Dereceli yenilgi sayılır.
resign-yes = Evet, pes et

play-on = Oyun devam ediyor.
resigned = Pes ettin.
taken-back = Hamlen geri alındı.
offered = Teklifin tahtada.

## Finding a board

which-game = Hangi oyunu buraya getireyim?
latest-game = Son oyunun bitti:
other-games = Başka kanallarda da oyunların var. Buraya getirmek için birini seç.
more-games = Diğer oyunlar
more-presets = Diğer oyunlar
open-game-yours = Sıra sende: { $opponent }
open-game-theirs = Sıra rakipte: { $opponent }
open-game-offer = Yanıt bekleyen teklif: { $opponent }
open-game-score = { moves } sonunda { $own }–{ $other }
open-game-elsewhere = başka bir kanaldan

## Notices

accepted = { $you }, **{ $opponent }** davetini kabul etti.
accepted-your-move = { $you }, **{ $opponent }** davetini kabul etti; sıra sende.
reminder = { $you }, **{ $opponent }** ile oyununda sıra sende. Süren { $when } doluyor.
your-turn = { $you }, **{ $opponent }** ile oyununda sıra sende.
reminder-list = { $you }, { $games } oyunda sıra sende:
reminder-line = rakibin **{ $opponent }**. Süren { $when } doluyor.
reminder-rest = İstediğini buraya getirmek için: `/mancala board`.
game-over = { $you }, oyunun bitti.
thread-news = **{ $south }** ile **{ $north }** arasındaki oyunda bir gelişme var.

## Hints, reviews and replays

hint-bowl = **{ $bowl }** kuyusunu dene.
hint-reserve = **Yedekten { $seeds } taş** dağıtmayı dene.
hint-only-move = Başka hamlen yok.
hint-wins = Oyunu kazandırır.
hint-captures = { $seeds } taş alırsın.
hint-tuzdik = Tuzdık yaparsın.
hint-goes-again = Son taş hazinene düşer, tekrar oynarsın.
hint-guards = Başka bir hamlede rakibin { $seeds } taş alabilirdi; bu daha güvenli.
hint-quiet = Şimdilik taş almaz.
hint-sure-win = En iyi oyunla { $seeds } farkla kazanır (kesin).
hint-sure-draw = En iyi oyunla berabere biter; daha iyi bir hamle yok (kesin).
hint-sure-loss = En iyi oyunla { $seeds } farkla kaybeder; daha iyi bir hamle yok (kesin).
hint-level = Şimdilik taş almaz ama { moves } sonra durum aşağı yukarı eşit olur.
hint-ahead = Şimdilik taş almaz ama { moves } sonra yaklaşık { $seeds } taş önde olursun.
hint-behind = Şimdilik taş almaz; { moves } sonra yaklaşık { $seeds } taş geride olursun ama daha iyi bir hamle yok.
turning-point = { $basis ->
    [proven] { $name }, { $number }. hamlede { $played } oynayınca oyunu kaybetti.
   *[estimate] { $name } oyunu muhtemelen { $number }. hamlede { $played } oynayınca kaybetti.
}
review-better = **{ $better }** daha iyiydi.
no-turning-point = { $basis ->
    [proven] Oyunu tek başına kaybettiren bir hamle yok.
   *[estimate] Oyunu tek başına kaybettiren bir hamle muhtemelen yok.
}
mistake-proven = Hamle { $number }: **{ $played }**, { $seeds } taşa mal oldu; **{ $better }** daha iyiydi (kesin).
mistake-estimated = Hamle { $number }: **{ $played }**, yaklaşık { $seeds } taşa mal oldu; **{ $better }** daha iyiydi (tahmin).
mistake-swing =
    { $basis ->
     [proven] Hamle { $number }: **{ $played }** öncesinde oyun sonundaki fark +{ $ahead } iken −{ $behind } oldu; **{ $better }** daha iyiydi (kesin).
    *[estimate] Hamle { $number }: **{ $played }** öncesinde oyun sonundaki fark yaklaşık +{ $ahead } iken −{ $behind } oldu; **{ $better }** daha iyiydi (tahmin).
    }
lost-a-win = { $basis ->
    [proven] Bu, galibiyeti yenilgiye çevirdi.
   *[estimate] Bu, muhtemelen galibiyeti yenilgiye çevirdi.
}
drew-a-win = { $basis ->
    [proven] Bu, galibiyeti beraberliğe çevirdi.
   *[estimate] Bu, muhtemelen üstünlüğü kaybettirdi.
}
lost-a-draw = { $basis ->
    [proven] Bu, beraberliği yenilgiye çevirdi.
   *[estimate] Bu, muhtemelen dengedeki oyunu kaybettirdi.
}
review-key = { $positions } konumdan { $proven } tanesi kesin çözüldü.
chart-ahead = Önde: { $name }
chart-all-proven = hepsi kesin
chart-estimates = tahminler
chart-dashed = kesik çizgi: tahmin
chart-description = { $name } için en iyi oyunla oluşan farkın oyun boyunca grafiği: { $margins }
last-turn = Son hamleler
move-every-board = Bütün tahtaları canlandır
last-turn-description = Son hamlelerin animasyonu. { $turn } Ardından durum şöyle. { $board }
share = Kanalda paylaş
replay-length = { moves }.
replay-description = Oyunun animasyonu. { $result } Hamleler: { $played }

## The study board

study = Analiz
study-in-game = Hamle { $number }/{ $total }
study-in-trial = Hamle { $number }, oyundan { $fork }. hamlede ayrılan bir varyantta
study-lost-here = { $basis ->
    [proven] 🚩 Oyunu kaybettiren hamle bu.
   *[estimate] 🚩 Oyunu kaybettiren hamle muhtemelen bu.
}
cause-misses-long-turn = **{ $better }** ile başlayan sıra { moves } sürüyor ve { $seeds } taş kazandırıyor.
study-next = Sıradaki: { $played }
study-values = { $name } için her hamlenin oyun sonunda getirdiği taş farkı:
study-proven = Kesin: { $values }
study-estimated = Tahmini: { $values }
study-no-mistake = Bu oyunda hata bulamadım.
cause-ends = **{ $played }** oyunu bitiriyor ve kalan taşlar toplanıyor.
cause-allows-tuzdik = **{ $played }** sonrasında { $opponent }, **{ $reply }** oynayıp tuzdık yapabiliyor.
cause-misses-tuzdik = **{ $better }** tuzdık yapıyor.
cause-allows-capture = **{ $played }** sonrasında { $opponent }, **{ $reply }** ile başlayıp { $seeds } taş alabiliyor.
cause-misses-capture = **{ $better }**, sıra rakibe geçmeden { $seeds } taş kazandırıyor.
cause-misses-extra-turn = **{ $better }** bir taş ve ek hamle kazandırıyor.
cause-falls-behind = En iyi oyunla { $moves }. hamlede skor farkı, **{ $better }** hamlesine göre { $seeds } taş daha kötü olurdu.
cause-worse-rows = Anlık kayıp az ama sonunda { $opponent } kuyulardaki taşlardan daha çok pay alıyor.
to-start = Başa
back = Geri
forward = İleri
to-end = Sona
next-mistake = Sonraki hata
better-line = Daha iyi varyant
back-to-game = Oyuna dön
show-bowls = Kuyuları göster
play-from-here = Buradan oyna
play-from-here-question = O konumdan derecesiz devam et. Tarafın: **{ $side }**.
paste-record = Kayıt yapıştır
paste-record-field = Hamleler ya da oyun kaydının tamamı

## The coach

train = Çalış
try-it-first = Önce dene
train-heading = Alıştırma { $number }: daha iyi bir hamle bul
train-from = Oynadığın bir oyunun { $number }. hamlesi, { $when }
train-none = Şu an çalışılacak bir hatan yok, işte bir bulmaca.
train-none-yet = Henüz açık bir hata bulamadım, işte bir bulmaca. Yeniden çalışırsan başka oyunlarına da bakarım.
train-over = Çözdüklerin: { $solved } / { $exercises }
train-returns = Kaçırdıkların yarın, bir sonraki çalışmanda yeniden gelir.
train-again = Bir tur daha
train-that = Bunu çalış
drill-right = Doğru: açıkça daha iyi bir hamle görmüyorum.
drill-wrong = **{ $played }** son farkını { $seeds } kötüleştirir (kanıtlı).
drill-wrong-estimate = **{ $played }** son farkını yaklaşık { $seeds } kötüleştirir (tahmin).
drill-line = En iyi oyun: { $line }
theme = { $theme ->
    [missed-capture] kaçırılan taş alma
    [open-bowl] açık bırakılan kuyu
    [missed-turn] kaçırılan ek hamle
    [empty-row] erken boşaltılan sıra
   *[long-run] sonradan gelen bedel
}
accuracy = İsabet: { $players }
accuracy-of = { $name } %{ $percent }
accuracy-key = İsabet, zorunlu olmayan hamlelerinin ortalamasıdır. En iyisi %100 alır; hamle oyundaki taşların her 24'te birine mal oldukça bu yarıya iner.
my-progress = Gelişimim
progress-none = Oynadığın bir oyunu incele ya da çalış; isabetin burada görünür.
progress-first = İsabetin tek oyunda **%{ $now }**.
progress-trend = İncelenen son oyunlarında isabetin **%{ $now }**, öncekilerde %{ $before } idi.
progress-theme = Sana en pahalıya mal olan: **{ $theme }**. Böyle kaybedilen taş: { $seeds }.
chart-accuracy = İsabet
chart-reviewed = Oyun: { $games }
share-heading = En iyi hamleyi bul
share-untried = Yanıtını yalnızca sen görürsün
share-solved = Çözenler: { $solved } / { $tried }

## Crowds

crowd = Kalabalık
team-gold = Altın takım
team-blue = Mavi takım
span = { $unit ->
    [hours] { $count } sa
    [minutes] { $count } dk
   *[seconds] { $count } sn
}
vote-waiting = Oy vermek için bir kuyuya bas. Oylama ilk oydan { $time } sonra kapanır.
vote-picks-team = Verdiğin ilk oy seni sırası gelen takıma katar; diğer takıma da oyuncu bırak.
vote-open = Şimdiye dek oy: **{ $voters }**. Oylama kapanışı: { $when }.
vote-split = Son oylama: { $split }
vote-taken = Oyun **{ $played }** için. Oylama kapanana dek değiştirebilirsin; en geç { $when }.
vote-last = Oyun **{ $played }** için. Son oy verenlerin hepsi oy verdi, oylama kapandı.
vote-team = Bu oyundaki tarafın: { $team }
crowd-stop = Durdur
crowd-stop-question = Bu oyun herkes için durdurulsun mu? Sonuçsuz biter.
crowd-again = Yeniden oyna
crowd-here = Bu kanalda bir kalabalık oynuyor: { $link }
crowd-most-votes = En çok oy verenler: { $names }
crowd-best-votes = En iyi hamleye en sık oy verenler: { $names }
crowds-best = Kalabalığın en iyi galibiyeti: { $computer }, { $game }
result-no-votes = Bir hafta kimse oy vermedi, oyun sonuçsuz bitti.
result-stopped = Bu oyun sonuçsuz durduruldu.

## Records and positions that cannot be read. A sentence may follow record-place.

record-place = Hamle { $number }, "{ $typed }":
record-too-large = Bu dosya { $most } MiB sınırını aşıyor. Yalnızca istediğin oyunu ekle.
record-unfetched = Dosyayı Discord'dan alamadım. Lütfen tekrar dene.
record-too-deep = İç içe varyantlar { $most } düzey sınırını aşıyor.
record-too-long = Bu oyun { $most } hamle sınırını aşıyor.
record-tags-too-long = Etiketleri { $most } karakter sınırını aşıyor.
record-unclear-rules = Bu hamleler Dokuz Kumalak oyununa uymuyor ama { $game } oyununa uyuyor. Hangisini kastettin? `rules` belirt ya da kaydın başına { $tag } yaz.
record-two-games = Bu hamleler hem { $game } hem de Dokuz Kumalak oyununa uyuyor. Hangisini kastettin? `rules` belirt ya da kaydın başına { $tag } yaz.
record-other-row = Bu kuyu rakibin bölgesinde.
record-unclosed = Bir "{ $typed }" işareti kapatılmamış.
record-empty = Bunun içinde oyun bulamadım.
record-encoding = Bunda UTF-8 olmayan harfler var. Dosyayı UTF-8 olarak kaydet.
record-not-a-move = Bu bir hamle değil. Bir kuyu harfi yaz ya da `rules` ile belirtilen oyunun notasyonunu kullan.
record-unclear-case = Büyük ve küçük harfler hamle sırasına uymuyor. Hangisini kastettin? Soldan sayılan sütunlar için hepsini büyük yaz. Oware notasyonu için alt bölgeyi büyük, üst bölgeyi küçük harfle yaz.
record-no-such-bowl = Bu tahtada bölgeler { $bowls } numaralı kuyuda bitiyor.
record-landing = Son taş kayda göre { $stated }, kurallara göre ise { $found } numaralı kuyuya düşüyor.
record-capture = Kayda göre { $stated }, kurallara göre ise { $found } taş alınıyor.
record-store = Oynayanın hazinesinde kayda göre { $stated }, kurallara göre ise { $found } taş var.
record-tuzdik = Kayıtta yeni bir tuzdık var ama kurallara göre yok.
record-other-rules = Bu kayıttaki oyun { $asked } değil, { $found }.
record-unknown-variant = Kayıttaki "{ $typed }" oyununu bilmiyorum. Hangi kurallarla okuyacağımı `rules` ile belirt.
record-first-only = Kayıtta birden fazla oyun var. Bu, ilki.
record-plays-on = Kayıt, sonuç belli olduktan sonra da sürüyor. O hamleleri çıkardım.
position-shape = Konum; bölgelerden, hazinelerden ve sırası gelen oyuncudan oluşur. Örnek: `4,4,4,4,4,4/4,4,0,5,5,5 0/1 south` ya da Oware için `4-4-4-4-4-4-4-4-4-4-4-4-0-0-S`.
position-count = Bu konumdaki "{ $typed }" bir taş sayısı değil.
position-rows = Bu konumun bölgelerinde { $top } ve { $bottom } kuyu var. İkisi eşit ve en fazla 20 olmalı.
position-mover = Konum "{ $typed }" ile değil, `south`, `north` veya `over` ile biter.
position-too-many = Hiçbir oyunda bu konumdaki kadar taş yok: { $seeds }.
position-unswept = Bitmiş bir konumda bölgeler boş olur. Bunun yerine sıranın kimde olduğunu yaz.
position-bowls = Bölge başına kuyu: bu konumda { $found }, bu kurallarda ise { $expected }. Konumun kurallarını `rules` ile belirt.
position-seeds = Toplam taş: bu konumda { $found }, { $game } oyununda ise her zaman { $expected }. Hazineler dahil sayıları kontrol et.
position-handicap = Bu konumda { $found } taş var, oyunda ise { $expected }. Fazlasını avans sayıyorum; avans yoksa sayıları kontrol et.
position-no-tuzdiks = Bu konumda tuzdık var ama bu kurallarda yok.
position-tuzdiks = Bir bölgede en fazla bir tuzdık olur. Son kuyu tuzdık olamaz; iki tuzdığın numarası da aynı olamaz.

## Puzzles

puzzle-daily = { $date } bulmacası
puzzle-practice = Alıştırma bulmacası { $number }
puzzle-defender = Rakip
puzzle-task = Yalnızca bir hamle kazanıyor. { $seeds } taşa ulaşmanın yolunu bul.
puzzle-task-soonest = { moves } içinde kesin kazanabilirsin ve yalnızca bir hamle bu kadar çabuk kazanıyor. Yolunu bul.
puzzle-task-count = Yalnızca bir hamle kazanıyor. Hamleler bittiğinde bölgende ve yedeğinde toplam daha çok taşın olmasının yolunu bul.
puzzle-slower = **{ $played }** hamlesi de kazandırabilir ama daha hızlı bir yol var. Bu, başarısız deneme sayılmaz.
puzzle-not-in-time = **{ $played }**, { moves } içinde kazandırmıyor.
puzzle-won = Böylece oyun kazanılıyor. Çözümün tamamı: { $line }
refusal-no-puzzles = Şu oyunlar için bulmaca var: { $choices }.
puzzle-right = Doğru hamle!
puzzle-wrong = **{ $played }** kazandırmıyor.
puzzle-refuted = { $seeds ->
    [0] Buradan en iyi oyunla ancak berabere kalırsın.
   *[other] Buradan en iyi oyunla { $seeds } farkla kaybedersin.
}
puzzle-solved = { $tries ->
    [1] **İlk denemede çözdün!**
   *[other] **Çözdün! Deneme sayısı: { $tries }.** Serin ve reytingin için yalnızca ilk deneme sayılır.
}
puzzle-given-up = Çözüm burada bitiyor.
puzzle-payoff = Böylece { $total } taştan { $seeds } tanesi alınmış oluyor. Çözümün tamamı: { $line }
puzzle-form = Bulmaca serisi: { $days } gün · Bulmaca reytingi: { $rating }
puzzle-shared = { $tries ->
    [1] **{ $name }** ilk denemede çözdü.
   *[other] **{ $name }**, { $tries }. denemede çözdü.
}
puzzle-shared-unsolved = **{ $name }** bu kez çözemedi.
puzzle-solve = Çöz
puzzle-give-up = Çözümü göster
puzzle-give-up-daily = Çözüm gösterilsin mi? Bu, başarısız deneme sayılır; bulmaca reytingini düşürür ve seriyi sürdürmez.
puzzle-give-up-practice = Çözüm gösterilsin mi? Bu, başarısız deneme sayılır ve bulmaca reytingini düşürür.
puzzle-give-up-yes = Evet, göster
puzzle-next = Sıradaki günlük bulmaca: { $when }
puzzle-another = Bir tane daha
share-short = Paylaş

post-solvers = Dünkü bulmacayı ilk denemede çözenler: { $names }
post-nobody = Dünkü bulmacayı burada ilk denemede çözen olmadı.
post-streak = Bu sunucunun serisi: { $days } gün
post-on =
    Bulmacayı her gün { $channel } kanalında paylaşıyorum. Saat: { $hour } ({ $zone }). Sıradaki: { $next }.
    -# Saat dilimini `zone` değiştirir. Paylaşımı taşımak için bu komutu başka bir kanalda kullan.
post-off = Günlük paylaşım kapalı.
post-refused = Günlük paylaşım durdu: { $channel } silinmiş ya da artık oraya yazma iznim yok.
post-here = Burada paylaş
post-hour = Saati değiştir
post-stop = Kapat

## Tournaments

tournament = Turnuva
tournament-games = { $games ->
    [1] Her turda bir oyun
   *[other] Her turda taraf değiştirerek { $games } oyun
}
tournament-decider = Berabere kalan maçta taraf değiştirerek iki oyun daha oynanır; eşitlik sürerse üst seribaşı tur atlar
tournament-pause = { $pause ->
    [of-5m] Turlar arasında 5 dakika
    [of-15m] Turlar arasında 15 dakika
    [of-1h] Turlar arasında bir saat
    [of-1d] Günde bir tur
   *[of-1w] Haftada bir tur
}
tournament-resumes = Tur { $round }/{ $rounds } bitti. Sonraki tur { $when } başlıyor.
tournament-pairings = Eşleşmeler
tournament-pairings-of = { $round }. tur
tournament-bye = bay
tournament-rests = dinleniyor
tournament-board = tahta
pairing-forfeit = hükmen
pairing-void = sayılmadı
tournament-decider-game = uzatma
tournament-cross-table = Her oyuncunun diğer oyunculara karşı aldığı puanların çapraz tablosu.
tournament-bracket = Her maçın oyuncularını ve puanlarını gösteren eleme tablosu.
tournament-next-picture = Resmin devamı
tournament-standings-file = Hesap tablosu için sıralama.
tournament-games-file = Biten tüm oyunların kayıtları.
standing-out = elendi
standing-annulled = sayılmıyor
column = Sıra
    .round = Tur
    .for = Lehte
    .against = Aleyhte
    .name = Ad
    .note = Not
    .points = Puan
    .rating = Reyting
    .wins = Galibiyet
    .draws = Beraberlik
    .losses = Yenilgi
tournament-format = { $format ->
    [arena] Arena
    [round-robin] Lig usulü
    [knockout] Eleme usulü
   *[swiss] İsviçre sistemi
}
tournament-rounds = { $rounds } tur
tournament-weekly = Her hafta
tournament-starts = Başlangıç: { $time } ({ $when }).
tournament-understood = Başlangıcı, senin saatinle { $time } olarak anladım. Saatleri { $zone } dilimine göre okuyorum. Yanlışsa turnuvayı iptal et ve `zone` belirt.

# What may be typed in `starts` and `pace`, between commas. Case and accents do not matter. A
# weekday's first name is the one shown, and those after a semicolon mean that day of every week.
# `zone` has the words beside a place's name. Each word of `pace-live`, `pace-whole` and `pace-days`
# must be here. No phrase may mean one thing here and another in another language.
time-words =
    .in = sonra, içinde
    .and = ve
    .one = bir
    .now = şimdi
    .half-hour = yarım saat
    .seconds = sn, saniye
    .minutes = dk, dakika
    .hours = sa, saat
    .days = gün
    .weeks = hafta
    .a-move = hamle başına, hamle başı, her hamle, /hamle
    .a-player = kişi başı, oyuncu başına
    .plus = artı
    .ignored = bu, günü, de, da, te, ta
    .yesterday = dün
    .today = bugün
    .tonight = bu akşam, bu gece
    .tomorrow = yarın
    .in-two-days = öbür gün
    .next = gelecek, haftaya, önümüzdeki
    .every = her, her hafta, haftalık, günleri
    .at = saat
    .o-clock = sularında
    .morning = sabah, sabahı
    .around-noon = öğlen, öğle, öğleyin
    .afternoon = öğleden sonra
    .evening = akşam, akşamı, gece, gecesi
    .noon = gün ortası
    .midnight = gece yarısı
    .zone = saati, saatiyle, saati ile
    .weekdays =
        Pazartesi, Pzt; Pazartesileri
        Salı; Salıları
        Çarşamba; Çarşambaları
        Perşembe; Perşembeleri
        Cuma; Cumaları
        Cumartesi, Cmt; Cumartesileri
        Pazar; Pazarları
    .months =
        Ocak
        Şubat
        Mart
        Nisan
        Mayıs
        Haziran
        Temmuz
        Ağustos
        Eylül
        Ekim
        Kasım
        Aralık

tournament-entrants = { $players ->
    [0] Henüz oyuncu yok.
   *[other] Oyuncular ({ $players }): { $names }
}
tournament-round = Tur { $round }/{ $rounds }. Bitmesi beklenen oyun: { $games }.
tournament-ended = { $why ->
    [exhausted] Turnuva { $round }. turdan sonra erken bitti: aynı rakipler yeniden karşılaşmadan ya da biri ikinci kez bay geçmeden yeni tur eşleştirilemiyordu.
    [too-few] En az iki oyuncu katılmadığı için turnuva yapılamadı.
    [cancelled] Bir düzenleyici turnuvayı iptal etti.
    [unreachable] Kanalına artık yazamadığım için turnuva durdu.
   *[finished] Turnuva bitti. İşte son sıralama.
}
tournament-deserted = İkiden az oyuncu kaldığı için turnuva { $round }. turdan sonra erken bitti.
tournament-unplayed = Turnuva kazananı olmadan bitti.
tournament-series-over = Üst üste { $weeks } hafta böyle geçtiği için artık tekrarlanmayacak.
tournament-left = Ayrıldın. Başlamış oyunun sürer. Oynanacak oyun kaldıkça Katıl düğmesiyle dönebilirsin.
tournament-cancelled = Turnuva iptal edildi.
tournament-game = { $games ->
    [1] { $name }, { $round }. tur
   *[other] { $name }, { $round }. tur, oyun { $game }/{ $games }
}
standing = **{ $points }** · { $buchholz } · { $berger }
standing-gone = { $presence ->
    [paused] molada
    [removed] çıkarıldı
    [no-show] gelmedi
   *[left] ayrıldı
}
standings-key = Puan · Buchholz · Sonneborn–Berger
tie-breaks-key = Buchholz, rakiplerin puanlarını toplar. Sonneborn–Berger ise her birini önce o rakibe karşı alınan skorla çarpar.
unplayed-key = Bay ikisine de bir şey eklemez; hükmen sonuç oyun sayılır.
round-played = Tur { $round }: { $opponent } karşısında { $score } (puanı: { $points })
round-bye = Tur { $round }: bay, { $score } puan
next-not-entered = Bu turnuvada değilsin.
next-start = Katıldın. Tahtan hazır olunca seni etiketlerim.
next-playing = { $opponent } ile oyunun sürüyor.
next-bye = Bu turu bay geçiyorsun; turu kazanmış sayılırsın.
next-round = Sonraki turda oynuyorsun. Tahtan hazır olunca seni etiketlerim.
next-rest = { $round }. turda dinleniyorsun. Sonraki tahtan hazır olunca seni etiketlerim.
next-end = Oyunların bitti. Herkesinki bitince kürsü belli olacak.
next-left = Artık eşleştirilmiyorsun. Katıl düğmesiyle geri dönebilirsin.
next-free = İçerdesin. Biri boşalır boşalmaz seni eşleştirip haber veririm.
next-paused = Moladasın, puanların duruyor. Başlamış oyun sürer. Yeniden katılarak dönersin.
next-queued = Discord saniyede yaklaşık bir tahta alıyor; seninkinin önünde { $boards } tane var. Saatin de bekliyor.
pause = Mola
arena-terms = { $minutes } dk; galibiyet 2, beraberlik 1 puan; üst üste iki galibiyetten sonra iki katı
arena-on = İstediğin an katıl. Bitiş: { $when }. Süren oyun: { $games }.
arena-over = Süre doldu. Hâlâ süren oyunlar burada sayılmaz.
arena-late = Arena bitti; bu oyun arenada sayılmaz.
missed = Bir oyunu kaçırdın; **Katıl** düğmesine basana kadar turnuva dışındasın.
missed-last = Bir oyunu kaçırdın ve oynayacak başka oyunun yok.
podium = { $winners ->
    [1] **{ $names }** kazandı!
   *[other] **{ $names }** birinciliği paylaştı!
}
podium-description = İlk üçü gösteren kürsü.
honours = Turnuvalar: { $played } katılım, { $won } birincilik
honour = { $name }, { $date }: { $players } oyuncu arasında { $place }. sıra
join = Katıl
leave = Ayrıl
start-now = Şimdi başlat
start-now-question = Şimdi başlatılsın mı? Planlanan başlangıç: { $when }. Şu anki oyuncu sayısı: { $players }.
start-now-yes = Evet, başlat
tournament-started = Turnuva başladı.
whole-table = Tüm sıralama
check-tie-breaks = Bir oyuncunun eşitlik bozma puanlarına bak
other-tournaments = Diğer turnuvalar
cancel-tournament = Turnuvayı iptal et
cancel-tournament-question = Bu turnuva iptal edilsin mi? Yeni oyun başlamaz, kürsü olmaz ve turnuva tekrarlanmaz. Başlamış oyunlar devam eder.
cancel-tournament-yes = Evet, iptal et
keep-tournament = Hayır, kalsın
tournament-remove = Oyuncu çıkar
tournament-remove-whom = Kimi çıkarayım?
tournament-remove-question = **{ $name }** çıkarılsın mı? Bu turnuvaya yeniden katılamaz. Başlamış oyun sürer. Onu etiketleyip haber veririm.
tournament-remove-yes = Evet, çıkar
tournament-removed = **{ $name }** bu turnuvadan çıkarıldı.

## The leaderboard

leaderboard = Sıralama
month-title = Bu ayın sonuçları
season = Sezon { $season }
all-games = Tüm oyunlar
my-place = Benim yerim
this-month = Bu ay
ratings = Reytingler
previous = Önceki
next = Sonraki
leaderboard-empty = Henüz gösterilecek dereceli oyun yok. Başlatmak için: { $command }.
leaderboard-own = Sen: { $line }
leaderboard-join = Bu sıralamaya girmek için dereceli bir oyun bitir.
leaderboard-live = Güncel tutuluyor
leaderboard-posted = Sıralamayı burada paylaşıyorum ve güncel tutacağım. Durdurmak için mesajı sil.
record-key = Galibiyet–beraberlik–yenilgi
record-all-games = Tüm sezonlar, reytingsiz oyunlar dahil
record-rated-games = Yalnızca reytingli oyunlar
provisional = geçici
provisional-key = { $games } oyuna kadar geçici
provisional-key-pool = { $opponents } farklı rakibe kadar geçici
page-of = Sayfa { $page }/{ $pages }
points = { $points } puan

## Profiles and history

profile-ranked = Reyting **{ $rating }**, { $players } oyuncu arasında **{ $rank }**. sırada
profile-provisional = Reyting **{ $rating }** (geçici), { $players } oyuncu arasında **{ $rank }**. sırada
profile-idle = Reyting **{ $rating }**; bir sonraki dereceli oyununa kadar sıralama dışı
profile-unrated = Bu sezon burada reytingi yok. Oyun başlatmak için: { $command }.
streak-won = { $games ->
    [1] Seri: son oyunda galibiyet
   *[other] Seri: üst üste { $games } galibiyet
}
streak-drew = { $games ->
    [1] Seri: son oyunda beraberlik
   *[other] Seri: üst üste { $games } beraberlik
}
streak-lost = { $games ->
    [1] Seri: son oyunda yenilgi
   *[other] Seri: üst üste { $games } yenilgi
}
against-you = Sana karşı
against-computer = Bilgisayara karşı
ladder-next = Sıradaki seviye: { $level }
ladder-play = { $computer } ile oyna
ladder-suggestion = Bilgisayara karşı sıradaki basamak: **{ $level }**.
ladder-beaten = Yenilen en yüksek seviye
ladder-key = ⭐ ipucu ve geri alma olmadan
rated-games = { $games } dereceli oyun
rating-chart = { rated-games } boyunca reyting grafiği: en yüksek { $best }, şu an { $rating }.
history-title = Biten oyunlar, sayfa { $page }
history-empty = Burada henüz biten oyun yok.
history-game = { $outcome ->
    [win] Galibiyet, rakip: { $opponent }
    [draw] Beraberlik, rakip: { $opponent }
    [loss] Yenilgi, rakip: { $opponent }
    [walkover] Hükmen galibiyet, rakip: { $opponent }
    [forfeit] Hükmen yenilgi, rakip: { $opponent }
    [void] Geçersiz, rakip: { $opponent }
   *[none] Durduruldu, rakip: { $opponent }
}
open-a-game = Bir oyun aç
newer = Daha yeni
older = Daha eski
download = İndir

## The games

game-mancala = Mankala
    .blurb = altı kuyu, ek hamle ve taş alma
game-azigo = Azigo
    .blurb = yirmi kuyulu, yedekli İgbo oyunu
game-kalah = Kalah
    .blurb = telefon oyunlarındaki "capture": karşıda taş olmalı
game-oware = Oware
    .blurb = Akan oyunu: ikilileri ve üçlüleri al
game-avalanche = Çığ
    .blurb = son taş boş kuyuya düşene dek dağıt (derecesiz)
game-long = Uzun
    .blurb = Mankala'nın yirmi kuyulusu
game-mangala = Mangala
    .blurb = Türk oyunu: çift yap, taşları al
game-congkak = Congkak
    .blurb = Güneydoğu Asya'nın yedi kuyulu zincir oyunu (derecesiz)
game-ayoayo = Ayoayo
    .blurb = Yorubaların zincir oyunu: boş kuyuda bitir, karşıdakini al
game-togyzkumalak = Dokuz Kumalak
    .blurb = Kazak ve Kırgız oyunu: dokuz kuyu ve tuzdık
game-bestemshe = Bestemşe
    .blurb = küçük Dokuz Kumalak: beş kuyu, tuzdık yok
game-bohnenspiel = Bohnenspiel
    .blurb = Alman fasulye oyunu: ikilileri, dörtlüleri ve altılıları al
game-al-manqala = Al-manqala
    .blurb = Filistin ve Suriye'den: ikilileri ve dörtlüleri al
game-vai-lung-thlan = Vai Lung Thlan
    .blurb = Mizo oyunu: saat yönünde dağıt, tek taşları al
game-nam-nam = Nam-nam
    .blurb = Akanların zincir oyunu: dörtlüleri topla
game-hoyito = Hoyito
    .blurb = Dominik zincir oyunu: dörtlü yap (derecesiz)
game-endodoi = Endodoi
    .blurb = Masailerin sekiz kuyulu zincir oyunu
game-pallanguzhi = Pallanguzhi
    .blurb = Tamil oyunu: boş kuyunun ardındakini al
region = { $region ->
    [africa] Afrika
    [asia] Asya
    [west] Avrupa ve Amerika
   *[familiar] Klasik
}
as-written = yazdığın gibi
setting-row = Farklı sayılarla başlangıç
    .meaning = her bölge { $value } dizilişiyle başlar

setting-bowls = Bölgedeki kuyu sayısı
    .meaning = her bölgede { $value } kuyu
setting-seeds = Kuyu başına taş
    .meaning = her kuyuda { $value } taş
setting-moves = Hamle sınırı
    .meaning = kişi başı { $value } hamle
setting-heap = Dolu kuyu başına taş
    .meaning = her dolu kuyuda { $value } taş
setting-reserve = Başlangıçtaki yedek
    .meaning = başlangıçta { $value } taşlık yedek
setting-takes = Alınan sayılar
    .meaning = karşı kuyuda { $counts } taş varsa alınır
setting-capture = Boş kuyuyla taş alma
    .meaning = { $value ->
        [always] karşı kuyu boş olsa da taş alınır
        [opposite] taş almak için karşı kuyuda taş olmalı
        [beyond] boş kuyunun ardındaki kuyu alınır
       *[never] boş kuyuyla taş alma yok
    }
setting-extra-turn =
    .meaning = { $value ->
        [on] son taş hazinene düşerse tekrar oynarsın
       *[off] ek hamle yok
    }
setting-relay = Zincirleme dağıtım
    .meaning = { $value ->
        [on] son taş dolu kuyuya düşerse oradaki taşlarla dağıtım sürer
        [next] dağıtım son taştan sonraki kuyudan sürer
       *[off] hamle son taşta biter
    }
setting-tuzdik =
    .meaning = { $value ->
        [on] üç taşa tamamlanan kuyu tuzdık olabilir
       *[off] tuzdık yok
    }
setting-leftovers = Kalan taşlar
    .meaning = { $value ->
        [owner] kalan taşları bölgenin sahibi toplar
        [last-four] son dört taşı, en son taş kazanan toplar
       *[other] kalan taşları, taşı biten oyuncu toplar
    }
setting-direction =
    .meaning = { $value ->
        [clockwise] saat yönünde dağıtılır
       *[counter-clockwise] saat yönünün tersine dağıtılır
    }
setting-start-bowl = Başladığın kuyu
    .meaning = { $value ->
        [skipped] tam turda başlanan kuyu atlanır
        [keeps-one] bir taş kuyuda kalır
       *[sown] bütün taşlar dağıtılır
    }
setting-large-bowl =
    .meaning = { $value ->
        [skipped] dağıtırken hazineler atlanır
       *[sown] kendi hazinene de taş bırakırsın
    }
setting-fours = Dağıtırken oluşan dörtlüler
    .meaning = { $value ->
        [owner] her dörtlüyü bölgenin sahibi alır
        [mover] her dörtlüyü, onu yapan alır
       *[off] dörtlüler yerinde kalır
    }
setting-count = Sayıyla taş alma
    .meaning = { $value ->
        [off] sayıyla taş alma yok
        [even] çift yapılan taşlar alınır
       *[other] son taş kuyuyu { $counts } yaparsa taşlar alınır
    }
setting-count-in =
    .meaning = { $value ->
        [both] sayıyla taş alma iki bölgede de geçerli
       *[theirs] sayıyla taş alma yalnızca rakip bölgede geçerli
    }
setting-chain =
    .meaning = { $value ->
        [on] taş alma başka kuyularla art arda sürer
       *[off] art arda taş alma yok
    }
setting-empty-row = Boş bölge
    .meaning = { $value ->
        [waits] sırası gelenin taşı yoksa oyun biter
        [passes] bölgesi boş olan pas geçer
        [fed] boş bölge beslenmeli
        [spared] boş bölge beslenmeli ve hiçbir bölge taş alarak boşaltılamaz
       *[ends] bir bölge boşalınca oyun biter
    }

brief-unlike = { $game } oyunundan farkı: { $settings }.
rules-changed = { $rules } kural değişti

start-even = Her oyuncunun bölgesinde { $bowls } kuyu, her kuyuda { $seeds } taş, bölgenin sonunda da boş bir hazine vardır.
start-azigo = Her oyuncunun bölgesinde { $bowls } kuyu vardır. Başlangıçta ilk { $full } kuyunun her birinde { $heap } taş, sonrakinde tek taş bulunur. Her hazine { $reserve } taşlık bir **yedektir**.
start-uneven = Her oyuncunun bölgesinde, dağıtım sırasıyla { $counts } taş içeren kuyular, bölgenin sonunda da boş bir hazine vardır.
start-clockwise = Altın renkli taraf başlar. Alt bölge sola, üst bölge sağa doğru dağıtır.

## The parts of a game, one sentence each, for the rules page and the lessons

rule-lift = **Dağıt.** Kuyularından birindeki bütün taşları al ve iki bölgede de sonraki kuyulara birer birer bırak.
rule-keep-one = **Dağıt.** Seçtiğin kuyuda birden fazla taş varsa biri yerinde kalır; tek taş ise ilerler. Taşları iki bölgede de sonraki kuyulara birer birer bırak.
rule-store-sown = Geçerken kendi **hazinene** de bir taş bırak, rakibininkini atla.
rule-store-skipped = Dağıtırken **hazinelere** taş bırakılmaz. Hazineye yalnızca alınan taşlar girer.
rule-skip-start = Tahtayı **tam dolaşırsan** başladığın kuyuyu atla.
rule-relay-on = **Zincir.** Son taş, hangi bölgede olursa olsun dolu bir kuyuya düşerse oradaki taşları aynı şekilde dağıtmaya devam et.
rule-relay-next = **Zincir.** Son taştan hemen sonra dolu bir kuyu geliyorsa o kuyudaki taşları aynı şekilde dağıtmaya devam et.
rule-relay-count = Sayıyla taş alınırsa zincir biter.
rule-relay-tuzdik = Yeni bir tuzdık zinciri bitirir.
rule-laps = Zincir 500. adımdan sonra durur ve o zaman taş alınmaz.
rule-go-again = Son taş hazinene düşerse **tekrar oyna**.
rule-fours-owner = **Dörtlüler.** Düşen herhangi bir taş bir kuyuyu tam dört yaparsa o taşlar hemen bölgenin sahibine gider.
rule-fours-mover = **Dörtlüler.** Düşen herhangi bir taş, hangi bölgede olursa olsun bir kuyuyu tam dört yaparsa o taşlar hemen senin olur.
rule-fours-count = Son taş sayıyla taş alıyorsa öncelik ondadır.
rule-capture-always = **Taş alma.** Son taş kendi bölgendeki boş bir kuyuya düşerse karşı kuyudaki bütün taşlarla birlikte hazinene gider. Karşı kuyu boşsa tek başına gider.
rule-capture-opposite = **Taş alma.** Son taş kendi bölgendeki boş bir kuyuya düşerse ve karşı kuyuda taş varsa onlarla birlikte hazinene gider. Karşı kuyu boşsa yerinde kalır.
rule-capture-beyond = **Taş alma.** Son taşından sonraki kuyu boşsa onun ardındaki kuyunun taşlarını al.
rule-capture-relay = Bu yalnızca zincirin bittiği yerde geçerlidir.
rule-count-theirs = **Taş alma.** Son taş rakibinin bir kuyusundaki taş sayısını { $counts } yaparsa o kuyudaki taşları al.
rule-count-both = **Taş alma.** Son taş, hangi bölgede olursa olsun bir kuyudaki taş sayısını { $counts } yaparsa o kuyudaki taşları al.
even-number = çift
rule-chain-back = **Art arda alma.** Sayıyla taş alırken, aynı koşulu sağladıkları sürece hemen önceki kuyuları da alırsın.
rule-chain-on = **Art arda alma.** Boş kuyunun ardından taş alma, boş bir kuyuyu dolu bir kuyu izlediği sürece devam eder.
rule-tuzdik = **Tuzdık.** Son taş rakibinin bir kuyusunu üç yaparsa taşları al; o kuyu senin tuzdığın olur ve X ile işaretlenir. Zaten tuzdığın varsa, kuyu bölgenin son kuyusuysa ya da rakibinin tuzdığıyla aynı numaradaysa üç taş yerinde kalır.
rule-toll = Tuzdığa düşen her taş, kim dağıtmış olursa olsun tuzdık sahibinin hazinesine gider.
rule-no-captures = **Taş alma yoktur**.
rule-feed = **Besle.** Rakibinin bölgesi boşsa hamlen orada taş bırakmalıdır.
rule-spare = Rakibinin bütün taşlarını alacak bir son taş **hiç taş almaz**.
rule-spare-fours = Dörtlüler yine de alınır.
rule-pass = Bölgesi boş olan oyuncu, yeniden taşı olana kadar **pas geçer**.
rule-end-either = Bölgelerden biri boşalır boşalmaz **oyun biter**.
rule-end-both = İki bölge de boşalınca **oyun biter**.
rule-end-stuck = Sırası gelen oynayamayınca **oyun biter**.
rule-end-early = Bir hazinede taşların yarısından fazlası birikince ya da bir konum tekrarlanınca da oyun biter.
rule-end-third = Bir bölge boşsa konum üçüncü kez oluşmalı.
rule-sweep-owner = Herkes kendi bölgesindeki taşları toplar; hazinesinde daha çok taş olan kazanır.
rule-sweep-other = Bölgesi boş olan oyuncu rakip bölgedeki taşları toplar; boş bölge yoksa herkes kendininkileri toplar. Hazinesinde daha çok taş olan kazanır.
rule-last-four = Bir hamle bölgelerde **dört ya da daha az taş** bırakırsa bunlar o hamlede en son taş kazanana, kimse kazanmadıysa hamleyi yapana gider.
start-directions = Altın renkli taraf başlar. Alt bölge sağa, üst bölge sola doğru dağıtır.

azigo-sow = Yalnızca kendi bölgende, her kuyuya birer taş **dağıt**; son kuyudan sonra ilkine dön. Kuyuda birden fazla taş varsa biri yerinde kalır; tek taş ise bir kuyu ilerler.
azigo-reserve = Ya da **yedeğinden** dağıt: bölgenin ilk kuyusundan başlayarak istediğin kadar taş.
azigo-capture = **Taş alma.** Son taşının karşısındaki kuyuda { $counts } taş varsa bunlar yedeğine gider.
azigo-run = Dağıtım yönünün tersine giderek, uca gelince öbür uçtan devam ederek, başka bir sayıya rastlayana kadar önceki kuyuları da alırsın.
azigo-no-seeds = Sıra sana geldiğinde bölgende de yedeğinde de taş yoksa kaybedersin.
azigo-finish = **Oyun sonu.** Kişi başı { moves } sonunda, bölgesinde ve yedeğinde toplam daha çok taşı olan kazanır.

print = Yazdır
print-ready = **{ $game }**: gerçek taşlarla oynanacak bir tahta ve kurallar. A4 ya da Letter kâğıda tek taraflı yazdır.
print-start = Her kuyuya içinde yazan sayı kadar taş koy ve okların gösterdiği yönde dağıt.
print-way-back = Noktalı çizgi, bir bölgenin son kuyusundan ilk kuyusuna döner.
print-first = Bu taraf başlar
print-second = Bu taraf ikinci oynar
print-sheet = Sayfa { $number }/{ $sheets }
print-tape-to = Bu çizgiden kes ve { $number }. sayfaya bantla
print-covered-by = { $number }. sayfa buraya gelir
print-joining = Tahtanın bütün sayfalarını aynı ölçekte yazdır. İkinciden başlayarak her birini soldaki kesikli çizgiden kes, yarım karolar birleşecek biçimde öncekinin üstüne koy ve bantla.
origin-azigo = Azigo, Nijerya'daki İgboların oyunudur. Bu kurallar Aro Chuku'da derlenmiştir; başka yerlerde kurallar farklıdır. Gelenekten iki noktada ayrılıyoruz: hamle sınırı var ve yedekler gizli değil, açık.

origin-oware = Oware, Gana'daki Akan halkının oyunudur. Buradaki, abapa türüdür.
origin-mangala = Mangala, Türkiye'de turnuvaları yapılan oyundur. Adı Osmanlı'dan gelir; bu kurallar ise 2009 tarihlidir. Turnuva maçları beş settir; burada her set ayrı bir oyun sayılır.
origin-congkak = Congkak, Güneydoğu Asya adalarında Sungka, Congklak ve Dakon adlarıyla da oynanır. Gelenekten üç noktada ayrılıyoruz: aslında çoğunlukla saat yönünde dağıtılır, iki oyuncu genellikle aynı anda başlar ve yanık kuyularla yeni setler oynanır. Tek başına başlayan oyuncu, rakibi hiç oynamadan kazanabildiği için oyun derecesizdir.
origin-ayoayo = Ayoayo, Nijerya'daki Yorubaların oyunudur. Daha çok bilinen ayò ọlọ́pọ́n ise Oware ile aynıdır. Her hamle ve her oyun bitsin diye 500 adım sınırını ve konum tekrarıyla bitişi biz ekledik.

origin-togyzkumalak = Dokuz Kumalak (Togyzkumalak) bir Kazak ve Kırgız oyunudur; Kırgızistan'da Toguz korgool adıyla bilinir. Her oyun bitsin diye konum tekrarıyla bitişi biz ekledik. Yarıyı geçerek kazanılan oyunlarda da kalan taşları topluyoruz; bu, kazananı asla değiştirmez.
origin-bestemshe = Bestemşe (Bestemshe), Dokuz Kumalak oyununun küçük Kazak akrabasıdır. Her oyun bitsin diye konum tekrarıyla bitişi biz ekledik. Yarıyı geçerek kazanılan oyunlarda da kalan taşları topluyoruz; bu, kazananı asla değiştirmez.
also-called = { $names } olarak da bilinir.
origin-bohnenspiel = Bohnenspiel, Baltık ve Prusya Almanlarınca oynanmış, 1923'te Jahn tarafından anlatılmıştır. Konum tekrarıyla bitişi biz ekledik.
origin-al-manqala = Al-manqala, Filistin ve Suriye'den gelir. Sonsuza dek dönen taşlar gelenekte yarı yarıya paylaşılır; bizde ise toplanır. Bölgesi taş almayla boşalan da kalanları toplar; bu bizim yorumumuzdur.
origin-vai-lung-thlan = Vai Lung Thlan, Hindistan'daki Mizoların oyunudur; 1912'de Shakespear tarafından anlatılmıştır. Erken bitişleri biz ekledik.
origin-nam-nam = Nam-nam, Gana'daki Akan halkının oyunudur. Gelenekte kuyu kazanmak için setler hâlinde oynanır; burada tek set var. Adım sınırını ve erken bitişleri biz ekledik.
origin-hoyito = Hoyito, Dominik Cumhuriyeti'nden gelir. Setler hâlinde de oynanır; burada tek set var. Adım sınırını ve erken bitişleri biz ekledik. Çoğunlukla ikinci oyuncu kazandığı için oyun derecesizdir.
origin-endodoi = Endodoi, farklı boyutlarda tahtalarla oynanan bir Masai oyunudur. Adım sınırını ve erken bitişleri biz ekledik.
origin-pallanguzhi = Pallanguzhi, birçok yerel türü olan bir Tamil oyunudur. Gelenekte setler hâlinde oynanır; burada Durai'nin 1928'de kaydettiği gibi altışar taşla tek set oynanır. Adım sınırını ve erken bitişleri biz ekledik.

## House rules

house-rules = Özel kurallar
workshop-advice = Dört sorudan istediklerini yanıtla. Kaydet düğmesi, kurallara tüm sunucuda geçerli bir ad verir.
workshop-changed = Bu kurallar, **{ $name }** adıyla kayıtlı olanlardan farklı.
workshop-known = Bunlar **{ $game }** kuralları.
workshop-code = Herhangi bir sunucuda `rules` alanına şunu yaz: { $code }
workshop-board = Tahta
    .question = Tahta nasıl görünüyor?
workshop-sowing = Dağıtım
    .question = Taşlar nasıl dağıtılıyor?
workshop-capturing = Taş alma
    .question = Taşlar nasıl alınıyor?
workshop-end = Oyun sonu
    .question = Oyun nasıl bitiyor?
workshop-more = Diğer değişiklikler
workshop-row-field = Her kuyudaki taş, örneğin 1,2,3,4,5,6
workshop-try = Dene
workshop-copy = Atölyeme kopyala
workshop-author = Yazan: **{ $name }**
workshop-save-changes = Değişiklikleri kaydet
workshop-save-new = Yeni olarak kaydet
workshop-remove-question = **{ $name }** bu sunucudan silinsin mi? Bu kuralları kullanan oyunlar etkilenmez.
workshop-remove-yes = Evet, sil
fair = Adil mi?
fair-played = Denk bilgisayarlar arasındaki { $games } oyuna göre **tahmin**: başlayanın puanı **%{ $score }**, bir oyun genellikle { moves } sürüyor, beraberlik oranı %{ $draws }.
fair-proven = { $winner ->
    [first] **Kesin:** en iyi oyunla başlayan { $seeds } farkla kazanır.
    [second] **Kesin:** en iyi oyunla ikinci oyuncu { $seeds } farkla kazanır.
   *[nobody] **Kesin:** en iyi oyunla berabere biter.
}
fair-differs = İnsanlar da bu bilgisayarlar gibi hata yapar; bu yüzden oyunların en iyi oyuna değil, tahmine benzeyecek.
fair-verdict = { $verdict ->
    [endless] Oyunları birkaç saniyede denenemeyecek kadar uzun.
    [over-at-once] ⚠️ Bu oyun neredeyse başlar başlamaz bitiyor.
    [never-scores] ⚠️ Kalan taşlar toplanana kadar kimse taş kazanmıyor.
    [first] ⚠️ Uygulamada başlayan avantajlı.
    [second] ⚠️ Uygulamada ikinci oyuncu avantajlı.
    [dull] ⚠️ Dengeli ama sıkıcı: oyunların çoğu berabere ya da çabucak bitiyor.
   *[fair] ✅ İki tarafın da adil bir şansı var.
}
fair-nearby = Tek değişiklikle başlayanın puanı %{ $score } oluyor: { $change }.
fair-no-nearby = Bunu tek başına düzelten bir değişiklik bulamadım.
fair-use = Bu değişikliği yap
workshop-saved-by = Kaydeden: **{ $name }**. Davet açarken `rules` alanına bu kuralların adını yaz.
workshop-removed = **{ $name }** silindi. Bu kuralları kullanan oyunlar etkilenmez.
refusal-rules-removed = O kural seti silinmiş.
workshop-presets = Bir oyundan yola çık
workshop-saved = Bu sunucuda kayıtlı
save = Kaydet
save-form = Bu kuralları kaydet
save-form-field = Kuralların adı
remove = Sil
challenge-anyone = Herkese açık davet

## Lessons

learners-friend = Arkadaşın
exercise-heading = { $game }, { $number }/{ $exercises }: { $title }
exercise-did = { $fell ->
    [own] Hamlen: { $sowing }. Son taş kendi { $bowl } kuyuna düştü.
    [across] Hamlen: { $sowing }. Son taş karşı bölgedeki { $bowl } kuyusuna düştü.
   *[store] Hamlen: { $sowing }. Son taş hazinene düştü.
}
exercise-captured = { $fell ->
    [own] Hamlen: { $sowing }. Son taş kendi { $bowl } kuyuna düştü ve { $seeds } taş aldın.
   *[across] Hamlen: { $sowing }. Son taş karşı bölgedeki { $bowl } kuyusuna düştü ve { $seeds } taş aldın.
}
exercise-wrong = Aradığımız hamle bu değil, bir daha dene.
lesson-bao-notation = Bir hamle, kuyusu ve bir okla yazılır. Yıldız, hamlenin taş almadığını gösterir.
lesson-welcome = Hazinesinde daha çok taş toplayan kazanır. Seninki adının yanında.
lesson-side = { $row ->
    [top] Üst bölge senin; sola doğru dağıtıyorsun.
    [top-clockwise] Üst bölge senin; sağa doğru dağıtıyorsun.
    [bottom-clockwise] Alt bölge senin; sola doğru dağıtıyorsun.
   *[bottom] Alt bölge senin; sağa doğru dağıtıyorsun.
}
lesson-other = Başka bir oyun öğren
lesson-title = { $topic ->
    [sow] Dağıt
    [large-bowl] Tahtayı dolaş
    [full-lap] Tam tur
    [relay] Zincir
    [go-again] Tekrar oyna
    [fours] Dörtlüler
    [capture] Taş al
    [count] Sayıyla taş al
    [run] Art arda al
    [tuzdik] Tuzdık yap
    [toll] Tuzdığını besle
    [feed] Besle
    [spare] Bağışla
    [pass] Pas
    [last-four] Son dört taş
   *[finish] Bitir ve say
}
lesson-goal = { $topic ->
    [sow] **{ $bowl } düğmesine bas.**
    [large-bowl] **Taşları karşı bölgeye ulaşan tek kuyuyu oyna.**
    [full-lap] **Taşları tahtayı tam dolaşan tek kuyuyu oyna.**
    [relay] **Zincir başlatan hamleyi bul.**
    [go-again] **Son taşı tam hazinene denk gelen kuyuyu bul.**
    [fours] **Dörtlü yapan hamleyi bul.**
    [capture] **Bu şekilde taş alan hamleyi bul.**
    [count] **Bu şekilde taş alan hamleyi bul.**
    [run] **Art arda taş alan hamleyi bul.**
    [tuzdik] **Tuzdık yapan hamleyi bul.**
    [toll] **Tuzdığına bir taş düşür.**
    [feed] **Bunu yapan tek hamleyi oyna.**
    [spare] **Hepsini alacak hamleyi bul ve ne olduğunu gör.**
    [pass] **Arkadaşını pas geçmek zorunda bırakan hamleyi bul.**
    [last-four] **Bu kadar az taş bırakan hamleyi bul.**
   *[finish] **Oyunu bitirip kazandıran hamleyi bul.**
}
course-done = Hazırsın! `/mancala computer` komutunu dene ya da `/mancala challenge` ile bir arkadaşını davet et.
course-short = İlk oyun için kısa biçimi dene: { $settings }.
course-play-short = Kısa oyun oyna
course-variants = Derslerin kendi küçük tahtası vardır. Bir oyunun boyutunu ve sınırlarını, tahtasındaki Kurallar düğmesi gösterir.
try-again = Tekrar dene

lesson-azigo-sow = Dağıt
    .task = Bu derste her bölgede sekiz kuyu var. Alt bölge senin; sağa doğru dağıtıyorsun. Kuyuda birden fazla taş varsa biri yerinde kalır. **A düğmesine bas.**
    .praise = Bir taş yerinde kaldı; dördü B, C, D ve E kuyularına düştü.
lesson-azigo-round = Başa dön
    .task = Yalnızca kendi bölgende dağıtırsın. Son kuyudan sonra ilk kuyu gelir. **Taşları dönüp A kuyusuna ulaşan kuyuyu oyna.**
    .praise = Taşlar H, A ve B kuyularına düştü. Karşı bölgeye hiçbir zaman taş geçmez.
lesson-azigo-capture = Taş al
    .task = **E kuyusundaki taşları al.**
    .praise = Aldığın taşlar yedeğine, yani adının yanındaki hazineye gider.
lesson-azigo-reserve = Yedek
    .task = Şimdi üst bölge senin; H kuyusundan başlar, sola doğru ilerler. Bu ilk kuyudan başlayarak yedeğinden istediğin kadar taş dağıtabilirsin. **Yedek düğmesine bas ve tam E kuyusundaki taşları alacak kadar taş dağıt.**
    .praise = Dört taş: H, G, F, E. Karşıdaki taşlar senin.
lesson-azigo-finish = Oyun sonu
    .task = Alt bölge yine senin. Bölgesinde de yedeğinde de taşı kalmayan kaybeder. **Arkadaşının son taşlarını al.**
    .praise = Kazandın! Çoğu oyun ise hamle sınırında biter; o zaman bölgesinde ve yedeğinde daha çok taşı olan kazanır.

## Settings

settings-title = Ayarların
settings-board = Tahta: { $state }
settings-notifications = Bildirimler: { $state }
settings-still = sabit resim
settings-everywhere = Bunlar her sunucuda geçerlidir. Görünüm ayarların kendi tahtana, o yoksa ortak tahtaya uygulanır.
state-on = açık
state-off = kapalı
switch-reminders = Hatırlatmalar
    .about = yavaş tempolu bir oyun seni beklediğinde ya da bittiğinde mesaj gelir
switch-turn-pings = Sıra bildirimi
    .about = sıra sana geçer geçmez bir mesaj gelir
switch-text-board = Metin tahtası
    .about = oyunlarında taş sayıları resmin yanında yazıyla da verilir
switch-turn-board = Tahtayı çevirme
    .about = iki kişi oynarken sırası gelenin bölgesi altta olur
switch-data-saver = Veri tasarrufu
    .about = oyunların resimsiz, yalnızca metinle oynanır
switch-moving-board = Hareketli tahta
    .about = her hamle taş taş oynatılır; tüm oyun için süre varsa oynatılmaz
switch-dms = DM ile tahta
    .about = yavaş oyunlarda her sıran sana özel bir tahtayla gelir
dms-offer = Bundan sonra her sıranı sana göndereyim mi? DM ile, senin tarafından görünen bir tahtayla gelir. Yalnızca bir kez soruyorum; `/mancala settings` içinde de var.
dms-hello = Yavaş oyunlardaki sıraların buraya gelecek. `/mancala settings` ile durdurabilirsin.
dms-stopped = { $you }, **{ $opponent }** ile oyunun için sana DM gönderemedim; bu yüzden DM ile tahta kapatıldı.
refusal-dms-closed = Sana DM gönderemedim; tahtaların kanallarında kalıyor. Ortak bir sunucumuzun gizlilik ayarlarından direkt mesajlara izin ver ve yeniden dene.
refusal-dm-failed = Discord şu an DM’lerimi iletmiyor; hiçbir şey değişmedi. Bir dakika sonra yeniden dene.
refusal-pool-off = Bu botu işleten kişi rakip bulmayı kapatmış. `/mancala challenge` ve `/mancala computer` hâlâ çalışıyor.
refusal-barred = Bu botu işleten kişi seni havuzdan men etti. Ona nasıl ulaşacağın `/mancala help` içinde yazıyor.
refusal-pool-dms-closed = Sana DM gönderemedim; tahtaların oraya geleceği için rakip aramıyorum. Ortak bir sunucumuzun gizlilik ayarlarından direkt mesajlara izin ver ve yeniden dene.
refusal-not-rated = Havuzda yalnızca dereceli oyunlar oynanır; o oyun ise derecesiz. `/mancala challenge` ile hepsini oynayabilirsin.
refusal-pool-private = Havuz oyunları hiçbir zaman bir kanalda paylaşılmaz.
refusal-avoided = Onunla bir daha hiç eşleştirilmemeyi istemiştin.
refusal-in-quick-game = Süren bir hızlı oyunun var. Önce onu bitir: `/mancala board` tahtayı gösterir.
refusal-rematch-asked = O rövanşı zaten teklif ettin. Yeni rakip için: `/mancala find`.
my-side = Benim tarafım
export = Verilerimin kopyası
export-ready = Hakkında sakladığım her şey burada. Zamanlar, 1970'ten bu yana geçen saniye cinsindendir.
export-part = Oyunların tek dosyaya sığmıyor. Devamı için düğmeye bas. Zamanlar, 1970'ten bu yana geçen saniye cinsindendir.
export-last = Bu, verilerinin son dosyası.
export-description = Verilerin
forget = Beni unut
forget-question =
    Seni her yerde unutayım mı? Süren oyunlarında pes etmiş sayılırsın, davetlerin kapanır, kimliğin ve adların kayıtlarımdan silinir. Reytinglerin de gider. Bu işlem geri alınamaz.
    -# Discord'a gönderilmiş mesajlar yerinde kalır. Havuzda oynadıysan, olası bir şikâyet için kimliğinin özeti (hash) 30 gün boyunca o oyunlarla birlikte saklanır.
forget-yes = Evet, beni unut
forget-failed = Kayıtlarıma ulaşamadım; işlem yarım kalmış olabilir. Lütfen birazdan düğmeye tekrar bas.
forgotten-already = Seni artık tanımıyorum; unutacak bir şey kalmadı.
forgotten = Tamam: { $games } oyunda pes ettin ve seni artık tanımıyorum. Yeni biri olarak her zaman dönebilirsin.

## Moderation

pairing = { $south } – { $north }
cancelled = Bu düğme hiçbir şeyi değiştirmedi.
abort-which = Hangi oyunu durdurayım? Bunlar en yenileri; listeyi `player` ile daraltabilirsin.
abort-nothing = Durdurulacak bir oyun yok.
abort-question = **{ $south }** ile **{ $north }** arasındaki oyun durdurulsun mu? Sonuçsuz biter ve yeniden sürdürülemez.
abort-yes = Evet, durdur
aborted = Oyun sonuçsuz olarak durduruldu.
void-which = Hangi sonucu geçersiz kılayım? Bunlar en yenileri; listeyi `player` ile daraltabilirsin.
void-question = **{ pairing }** oyunu geçersiz kılınsın mı? { $result } Sezonun reytingleri bu oyun olmadan yeniden hesaplanır. Bu işlem geri alınamaz.
void-yes = Evet, geçersiz kıl
void-all = Tüm sonuçlarını geçersiz kıl
void-all-question = **{ $name }** adlı oyuncunun tüm sezonlardaki bütün dereceli oyunları ve turnuva sonuçları geçersiz kılınsın mı? Reytingler ve turnuva sıralamaları bunlar olmadan yeniden hesaplanır. Bu işlem geri alınamaz.
void-all-yes = Evet, hepsi geçersiz
voided = { $results } sonuç geçersiz kılındı, reytingler yeniden hesaplandı.
unrank-which = Kimi sıralamadan çıkarayım? Bunlar en üsttekiler; `player` ile herkesi adından ya da kimliğinden bulabilirsin.
pick-a-player = Bir oyuncu seç
unrank-question = **{ $name }** sıralamadan çıkarılsın mı? Tüm sonuçları geçerli kalır ve bir sonraki dereceli oyunuyla geri döner.
unrank-yes = Evet, çıkar
unranked = **{ $name }**, bir sonraki dereceli oyununa kadar sıralama dışı.
season-question = Sezon { $season } bitirilsin mi? Herkes 1500 reytingle yeniden başlar; eski tablo sıralamada görülebilir.
season-yes = Evet, yeni sezon başlat
season-begun = Sezon { $season } başladı.
default-rules = Bu sunucunun varsayılan kuralları: **{ $game }**.
default-rules-unrated = Bu sunucunun varsayılan kuralları: **{ $game }**. Bu kurallarla oynanan oyunlar derecesizdir.
erase-question = Bu sunucunun sürenler dahil tüm oyunları, reytingleri, sezonları, kayıtlı kuralları ve oyuncuları silinsin mi? Bu işlem geri alınamaz.
erase-yes = Evet, hepsini sil
erased = Bu sunucu için sakladığım her şey silindi.
message-erased = Bu kapandı: bir moderatör bu sunucunun verilerini sildi.

## Help

help =
    ### Arkadaşlarla mankala
    Bir kuyunu seç; taşları tahta boyunca birer birer dağıtılır. Hazinesinde daha çok taş olan kazanır.
    `/mancala play` oyunların, açık davetler, yeni oyun
    `/mancala learn` iki dakikalık ders
    `/mancala board` oyununu kanalın en altına getirir

help-play =
    {"**"}Oyna**
    `/mancala play` oyunların, açık davetler, yeni oyun
    `/mancala challenge` bir arkadaşına ya da herkese davet
    `/mancala find` herhangi bir sunucudan rakip
    `/mancala computer` acemiden kusursuza beş seviye
    `/mancala crowd` her hamleyi bütün kanal oylar
    `/mancala board` oyununu kanalın en altına getirir
    `/mancala puzzle` her gün yeni bulmaca
    -# Tahtadaki Diğer düğmesiyle beraberlik teklif edebilir, hamleni geri isteyebilir ya da pes edebilirsin.
    .label = Oyna

help-learn =
    {"**"}Öğren**
    `/mancala learn` iki dakikalık ders
    `/mancala rules` Mangala, Oware, Dokuz Kumalak ve dahası
    `/mancala study` her konum ya da oyun, hamle hamle
    `/mancala train` kendi hataların, alıştırma olarak
    `/mancala house-rules` kendi kurallarını yaz
    .label = Öğren

help-climb =
    {"**"}Yüksel**
    `/mancala tournament` sıradaki oyunun ve puan durumu
    `/mancala leaderboard` bu sunucunun sıralaması
    `/mancala profile` reyting ve sonuçlar
    `/mancala history` eski oyunları izle ve incele
    `/mancala settings` dil, hatırlatmalar, verilerin
    .label = Yüksel

help-moderator =
    {"**"}Yönet**
    `/mancala-admin tournament` otomatik yürüyen turnuva açar
    `/mancala-admin leaderboard` güncel kalan bir sıralama paylaşır
    `/mancala-admin puzzle` her gün burada bulmaca paylaşır
    `/mancala-admin abort` bir oyunu durdurur
    `/mancala-admin void` sonuçları geçersiz kılar
    `/mancala-admin unrank` birini sıralamadan çıkarır
    `/mancala-admin season` yeni sezon başlatır
    `/mancala-admin rules` varsayılan kuralları belirler
    `/mancala-admin language` sunucunun dilini belirler
    `/mancala-admin erase` sunucunun verilerini siler
    .label = Yönet

## When something has gone wrong

database-failed = Kayıtlarıma ulaşamadım; hiçbir şey değişmedi. Lütfen birazdan tekrar dene.
broke = Bende bir sorun çıktı. Oyunun güvende; lütfen tekrar dene.
no-files = Discord burada dosya göndermeme izin vermiyor. Başka bir sunucuda ya da bana direkt mesajla tekrar dene.
was-slow = Beklettiğim için kusura bakma. Hemen geliyor.
too-slow-for-a-form = Formu zamanında açamadım. Lütfen tekrar bas.

## Refusals

refusal-unreadable = Bunu anlayamadım. `/mancala board` oyununu getirir, `/mancala help` de gerisini gösterir.
refusal-no-such-game = Bende o oyunun kaydı yok. Yeni oyun için: `/mancala challenge`.
refusal-damaged = O oyunun kaydı bozulmuş; oyun gösterilemez ve sürdürülemez. Yeni oyun için: `/mancala challenge`.
refusal-busy = Şu an çok yoğunum; hiçbir şey değişmedi. Lütfen birazdan tekrar dene.
refusal-too-much-at-once = Aynı anda çok şey istedin, bu yüzden bunu atladım. Diğerleri yanıtlanınca tekrar dene.
refusal-too-many-files = Az önce sana çok sayıda büyük dosya gönderdim. Birkaç dakika sonra tekrar dene.
refusal-in-hand = Üzerinde çalışıyorum. İlk basışının yanıtı geliyor.
refusal-challenged-self = Kendini davet edemezsin. Bir arkadaşını seç, herkese açık davet için `opponent` alanını boş bırak ya da `/mancala computer` komutunu dene.
refusal-challenged-bot = Başka botlar düğmelerime basamaz. Bir kişi seç ya da `/mancala computer` komutunu dene.
refusal-own-challenge = Bu senin kendi davetin. Yanıt bekle ya da değiştirmek veya geri çekmek için Düzenle düğmesine bas.
refusal-not-your-challenge = Bu davet başkası için. Kendi davetini `/mancala challenge` ile açabilirsin.
refusal-not-challenger = Daveti yalnızca sahibi geri çekebilir ya da değiştirebilir.
refusal-open-to-all = Bu davet herkese açık; reddetmene gerek yok.
refusal-just-challenged = Bu daveti az önce yaptın ve hâlâ açık.
refusal-just-started = Bu oyunu az önce başlattın. `/mancala board` onu getirir.
refusal-hidden = Discord bunu burada yalnızca sana gösterir, başka kimse göremez. Mesaj gönderebildiğin ve harici uygulamaları kullanabildiğin bir kanalda ya da arkadaşınla direkt mesajda dene.
refusal-too-many-challenges = { $most } açık davetinle sınıra ulaştın. Önce birini geri çek.
refusal-too-many-games = Süren { $most } oyununla sınıra ulaştın. Önce birini bitir; `/mancala board` hepsini listeler.
refusal-challenger-too-busy = Davet sahibi, süren { $most } oyunuyla sınıra ulaştı. Biri bitince tekrar dene.
refusal-spectator = Bu oyunda izleyicisin. Kendi oyununu `/mancala challenge` ile başlatabilirsin.
refusal-not-your-turn = Sıra henüz sende değil.
refusal-your-move = Sıra sende; bir kuyu seç. Böylece burada olduğun anlaşılır.
refusal-forfeited = Bu oyunu hükmen kaybettin. Sırada ne olduğunu `/mancala tournament` gösterir.
refusal-moved-on = Oyun ilerlediği için bu düğme hiçbir şeyi değiştirmedi. Son durum tahtada.
refusal-game-over = O oyun bitti.
refusal-game-not-over = Bu yalnızca biten oyunlar içindir.
refusal-not-a-number = "{ $typed }" bir taş sayısı değil. Rakamla yaz, örneğin 3.
refusal-no-open-games = Burada süren oyunun yok. `/mancala challenge` veya `/mancala computer` ile başlatabilirsin.
refusal-brought-already = Bu hamlede tahtayı zaten bir kez taşıdın ve rakibinin süresi işliyor. O oynadıktan sonra yeniden taşıyabilirsin.
refusal-no-hints = İpuçları yalnızca bilgisayara karşı oyunlarda verilir.
refusal-no-moves-yet = Henüz hamle yapılmadı.
refusal-own-offer = Bu senin kendi teklifin. Yanıt bekle ya da geri çekmek için Reddet düğmesine bas.
refusal-offer-pending = Tahtada zaten bir teklif var. Önce onun yanıtlanması gerek.
refusal-offered-already = Bu konumda zaten teklif yaptın. Sonraki hamleden sonra yenisini yapabilirsin.
refusal-offers-used-up = { $most } teklifin kabul görmedi; bir oyundaki sınır bu kadar.
refusal-nothing-to-take-back = Henüz oynamadın; geri alınacak hamle yok.
refusal-rematch-offered = Zaten rövanş teklif edildi. Aşağıya bak ya da `/mancala challenge` komutunu kullan.
refusal-rematch-begun = O rövanş zaten başladı. `/mancala board` oyunlarını getirir, `/mancala challenge` yenisini başlatır.
refusal-rematch-there = O oyunun oynandığı yere yazamıyorum. Rövanşı oradaki tahtadan teklif et.
rematch-posting = Rövanş teklifini şuraya gönderiyorum: { $channel }
refusal-shared-already = Bu oyunun tekrarı zaten paylaşıldı.
refusal-opponent-gone = Rakibin artık kayıtlarımda yok. Yeni oyun için: `/mancala challenge`.
refusal-no-random-start = Bu kurallarda rastgele başlangıç yok. `start` verme ya da başka bir oyun seç.
refusal-no-level-start = Denk tahtalar yalnızca olağan boyuttaki `mancala` ve `kalah` için kanıtlandı.
refusal-large-handicap = Bu oyunda `handicap` her iki yönde en çok { $most } olabilir.
refusal-needs-server = Bunun için botun ekli olduğu bir sunucu gerekir. Yine de burada derecesiz oynayabilirsin.
refusal-bot-missing = Bu sunucuda komutlarım var ama bot yok; bu yüzden hatırlatma gönderemem, tahtayı kendi başıma güncelleyemem, turnuva düzenleyemem ve günün bulmacasını paylaşamam. Sunucuyu Yönet izni olan biri botu ekleyebilir: <{ $link }>
refusal-not-moderator = Bu, moderatörler içindir: Sunucuyu Yönet izni gerekir.
refusal-not-host = Bu, düzenleyiciler ve moderatörler içindir: Etkinlikleri Yönet ya da Sunucuyu Yönet izni gerekir.
refusal-no-such-entrant = O kişi bu turnuvada değil.
refusal-removed = Bir düzenleyici seni bu turnuvadan çıkardı.
refusal-not-author = O kural setini yalnızca yazarı ya da bir moderatör değiştirebilir veya silebilir.
refusal-default-rules = O kurallar bu sunucunun varsayılanı; onları yalnızca bir moderatör değiştirebilir. Kendi kurallarını yeni bir adla kaydedebilirsin.
rules-bad-row = "{ $typed }" geçerli bir diziliş değil. Her biri 0 ile 12 arasında olan, hepsi sıfır olmayan 1 ila 20 sayı yaz, örneğin row=1,2,3,4,5,6.
rules-row-and-size = Ya row ya da bowls ve seeds ver: özel dizilişin kendi sayıları vardır.
rules-bad-code = "{ $typed }" tam bir kod değil. Yeniden kopyala.
refusal-bad-name = Ad, 1 ile { $most } karakter arasında olmalı. Başka bir ad için Kaydet düğmesine bas.
refusal-name-is-rules = Bu ad zaten bir kural olarak okunuyor. Başka bir ad için Kaydet düğmesine bas.
refusal-name-taken = Sunucuda bu adla kayıtlı kurallar zaten var. Başka bir ad için Kaydet düğmesine bas.
refusal-too-many-house-rules = Bu sunucu { $most } kayıtlı kural setiyle sınıra ulaştı. Önce birini sil.
refusal-nothing-to-void = Geçersiz kılınacak dereceli sonuç yok.
refusal-nobody-ranked = Sıralamada öyle birini bulamadım.
refusal-unfinished = İşe başladım ama kayıtlarımla bağlantım koptu. Bağlantı gelince kendim tamamlayacağım.
refusal-study-gone = O analiz tahtası bir hafta kullanılmadığı için kapandı. `/mancala study` ya da İncele düğmesi yenisini açar.
refusal-still-playing = Bu konum, bir kişiye karşı hâlâ oynadığın bir oyuna ait. Oyun bitince analiz et.
refusal-still-puzzling = Bu, bitirmediğin bir bulmacanın çözümünü ele verir. Günün bulmacası için: `/mancala puzzle`.
refusal-other-line = O zamandan beri başka bir varyant denedin. Analiz tahtasından yeniden iste.
refusal-exercise-gone = O alıştırma artık bende yok. `/mancala train` başka birini açar.
refusal-no-clear-mistake = Yakından bakınca o oyunda şimdi denenecek açık bir hatanı bulamıyorum.
refusal-no-best-move = Orada hiçbir hamle ötekinden açıkça iyi değil, bulunacak bir şey yok.
refusal-position-shared = O konumu burada zaten paylaştın.
refusal-share-gone = O konum artık yanıt almıyor.
refusal-channel-has-crowd = Bu kanalda zaten bir kalabalık oynuyor: { $link }
refusal-no-such-vote = "{ $typed }" `vote` için olmuyor. `15s` ile `1d` arasında, `30s` ya da `5m` gibi birimli bir süre ver.
refusal-teams-have-no-level = `teams` ile bilgisayar oynamaz, bu yüzden `level` verme.
refusal-vote-closed = O oylama kapandı, bu oy sayılmaz. Tahta birkaç saniye içinde sonrakini gösterir.
refusal-other-team = Sen öteki takımdasın. Sıra ona gelince oy verebilirsin.
refusal-not-starter = Bu oyunu yalnızca başlatan kişi ya da bir moderatör durdurabilir.
refusal-crowd-is-playing = O konum bir kalabalığın oynadığı oyuna ait. Oyun bitince analiz et.
refusal-no-more-puzzles = Bütün alıştırma bulmacalarını denedin. Yarın yeni bir günlük bulmaca var.
refusal-puzzle-shared = Bu sonucu zaten paylaştın.
refusal-card-shared = Bu kurallar son on dakika içinde burada zaten paylaşıldı.
refusal-no-such-zone = "{ $typed }" diye bir saat dilimi bilmiyorum. Yakınındaki büyük bir şehri, `UTC+1` gibi bir saat farkını ya da saatinin şu an kaç olduğunu yaz.
refusal-which-zone = "{ $typed }" saat dilimini belirlemeye yetmiyor. `zone` için birini yaz: { $choices }.
refusal-cannot-post = Buraya kendi başıma tahta gönderemiyorum. Kanalı Görüntüle, Mesaj Gönder ve Dosya Ekle izinleri gerekiyor; burası özel alt başlık da olmamalı.
refusal-no-such-time = "{ $typed }" ifadesini zaman olarak okuyamadım. `90m`, `20:00` veya "cuma 20:00" gibi yaz ya da bir Discord zaman damgası yapıştır.
refusal-time-too-far = O zaman çok ileride. En fazla { $most } gün sonrası olabilir.
refusal-which-time = Hiçbir şey paylaşılmadı. Komutu, istediğin zamanı `starts` içine yazarak yeniden kullan.
doubt-wait-or-clock = Bu bir bekleme süresi mi, yoksa günün bir saati mi?
doubt-date = Bu tarih iki türlü okunabilir. Hangisi gün, hangisi ay?
doubt-zone = Bu adı taşıyan birkaç saat dilimi var. Hangisini kastediyorsun?
doubt-span = Burada iki saat var; bana yalnızca başlangıç gerek. Ne zaman?
doubt-half-of-day = Öğleden önce mi, sonra mı?
doubt-hour = Saat kaçta? Saati tam olarak yaz.
doubt-night = O günden önceki gece mi, sonraki gece mi?
doubt-week = Bu hafta mı, gelecek hafta mı?
doubt-weekday = O tarih haftanın başka bir gününe denk geliyor. Hangisini kastediyorsun?
doubt-clocks-change = O sırada saatler değişiyor; bu saat ya atlanıyor ya da iki kez yaşanıyor. Hangisini kastediyorsun?
doubt-past = O zaman geçti. Ne zamanı kastediyorsun?
refusal-long-tournament-name = Turnuva adı en fazla { $most } karakter olabilir.
refusal-too-many-tournaments = Bu sunucu { $most } açık turnuvayla sınıra ulaştı. Önce birini iptal et.
refusal-no-tournament = Burada turnuva bulamadım. Bir moderatör `/mancala-admin tournament` ile açabilir.
refusal-tournament-over = O turnuva bitti.
refusal-tournament-full = O turnuva { $most } oyuncuyla doldu.
refusal-last-round = Son tur başladı; katılmak için artık çok geç.
refusal-field-closed = Bu formatta turnuva başladıktan sonra yeni oyuncu alınmaz.
refusal-knocked-out = Bu turnuvadan elendin.
refusal-rounds-are-fixed = `rounds` İsviçre sistemi içindir. Diğer formatlarda tur sayısını oyuncu sayısı belirler.
refusal-arena-options = Arena, `blitz` ya da `10+5` gibi hızlı bir `pace` ister; `rounds`, `games` ya da `pause` almaz.
refusal-minutes-of-arena = `minutes` yalnızca arenada var.
refusal-cannot-mention = O rolü kendin etiketleyemiyorsun ya da rol herkesi kapsıyor; bu yüzden hiçbir şey paylaşılmadı.
refusal-bot-cannot-mention = O role bildirim gönderemem; bu yüzden hiçbir şey paylaşılmadı. Herkesin onu etiketlemesine ya da benim burada tüm rolleri etiketlememe izin ver.
refusal-too-late-to-leave = Bu oyunda hamle yaptın, artık yalnızca pes edebilirsin. Sonraki oyunda ilk hamlenden önce ayrılabilirsin.
refusal-no-such-pace = "{ $typed }" ifadesini tempo olarak okuyamadım. `blitz`, `live`, `daily` veya `relaxed`; `1+0` ile `180+180` arasında dakika artı saniye; ya da `1d` ile `14d` arasında hamle başına gün yaz.
refusal-which-pace = "{ $typed }" dakika mı, gün mü belli değil. Tempoyu `pace` seçeneğine tam yaz: { $choices }.
refusal-not-entered = Bu turnuvada değilsin; hiçbir şey değişmedi.
refusal-too-few-to-start = Başlaması için en az iki oyuncu gerekir.
refusal-no-take-backs = Turnuvada hamle geri alınamaz.
refusal-not-beaten = Bu, artık yetişemeyen oyuncu içindir. Terk etmek için Diğer düğmesine bas.
refusal-no-such-season = Bu sunucuda öyle bir sezon yok.

illegal-game-over = Bu hamle oynanamaz: oyun bitti.
illegal-no-such-bowl = Bu hamle oynanamaz: bu tahtada { $bowl } kuyusu yok.
illegal-empty-bowl = Bu hamle oynanamaz: { $bowl } kuyusu boş.
illegal-must-feed = Bu hamle oynanamaz: karşı bölge boş olduğundan hamle oraya ulaşmalı.
illegal-must-leave-seed = Bu hamle oynanamaz: karşı bölge boş olduğundan hamle orada taş bırakmalı.
illegal-no-reserve = Bu hamle oynanamaz: yedekten dağıtma yalnızca Azigo'da var.
illegal-empty-reserve = Bu hamle oynanamaz: yedek boş.
illegal-reserve-holds = Bu hamle oynanamaz: en az 1, en çok da yedekteki kadar ({ $seeds }) taş dağıt.

rules-blank = Kuralların adını yaz: { $choices }.
rules-unknown = "{ $typed }" adında bir kural seti yok; şunları dene: { $choices }.
rules-unknown-setting = { $game } oyununda "{ $typed }" ayarı yok; şunları dene: { $choices }.
rules-no-value = "{ $typed }" yerine bir ayar ve değeri yazılmalı, örneğin bowls=8.
rules-not-between = { $setting }, { $least } ile { $most } arasında bir sayı olmalı; "{ $typed }" olamaz.
rules-not-even = { $setting }, { $least } ile { $most } arasında bir çift sayı olmalı; "{ $typed }" olamaz.
rules-not-among = { $setting } için seçenekler: { $choices }; "{ $typed }" olamaz.
rules-twice = { $setting } farklı değerlerle iki kez verilmiş.

## The commands' descriptions, and their options'. Each is at most 100 characters.

option-rules = Bir oyun, burada kayıtlı bir ad ya da şunun gibi kurallar: kalah seeds=6
option-bowls = Her bölgedeki kuyu sayısı
option-seeds = Başlangıçta her kuyudaki taş sayısı
option-start = İlk tahta: standart, rastgele ya da denk
option-handicap = Rakibe avans taşları; sıfırın altındaysa sana
option-pace = Tempo, örneğin blitz, 7+3 veya 3d; boş kalırsa hamle başına bir hafta
option-zone = Bir şehir, UTC+1 ya da şu anki saatin; boş kalırsa sunucunun saat dilimi
option-whose = Kiminki; boş kalırsa seninki
choice-pace = { $name ->
    [blitz] yıldırım: { $pace }
    [live] canlı: { $pace }
    [daily] günlük: { $pace }
   *[relaxed] rahat: { $pace }
}
choice-first = { $first ->
    [me] ben
    [opponent] rakip
   *[random] kura
}

command-mancala = Mankala oyna
command-on-member = Mankalaya davet et
command-mancala-play = Buradan başla: oyunların, açık davetler, bir arkadaş ya da bilgisayar
command-mancala-find = Herhangi bir sunucudan kendi gücünde bir rakip bul
    .rules = Herhangi bir dereceli oyun
    .pace = Süre; boş kalırsa hamle başına bir gün
command-mancala-challenge = Bir arkadaşını ya da herkesi oyuna davet et
    .start = { option-start }
    .handicap = { option-handicap }
    .opponent = Kiminle oynayacağın; boş kalırsa herkes kabul edebilir
    .rules = { option-rules }
    .bowls = { option-bowls }
    .seeds = { option-seeds }
    .pace = { option-pace }
    .rated = Sıralamayı etkilesin mi; boş kalırsa evet
    .first = Kim başlasın; birini seçersen oyun derecesiz olur
    .games = Sırayla taraf değiştirerek bu kadar oyunluk bir maç oyna
command-mancala-computer = Bilgisayarla oyna: acemiden kusursuza
    .start = { option-start }
    .handicap = { option-handicap }
    .level = Ne kadar iyi oynasın; boş kalırsa kolay
    .rules = { option-rules }
    .bowls = { option-bowls }
    .seeds = { option-seeds }
    .pace = { option-pace }
    .first = Kim başlasın; boş kalırsa sen
command-mancala-crowd = Her hamleyi bütün kanal oylasın
    .rules = { option-rules }
    .level = Ne kadar iyi oynasın; boş kalırsa kolay
    .teams = Bilgisayar yerine iki takım karşılaşır
    .vote = Her oylamanın süresi, 15s ile 1d arası; verilmezse iki dakika
command-mancala-board = Oyununu bu kanalın en altına getir
command-mancala-puzzle = Kazandıran hamleyi bul: her gün yeni bir konum
    .rules = Mankala, Azigo, Oware veya Dokuz Kumalak; boş bırakılırsa sunucunun oyunu
command-mancala-train = Kendi oyunlarında yanıldığın yerleri yeniden dene
    .rules = { option-rules }
command-mancala-tournament = Sıradaki turnuva oyununu ve puan durumunu gör
command-mancala-leaderboard = Bu sunucunun reyting sıralamasını göster
command-mancala-profile = Bir oyuncunun reytingini, grafiğini ve sonuçlarını göster
    .player = { option-whose }
command-mancala-history = Biten oyunları aç, tekrar izle ve incele
    .player = { option-whose }
command-mancala-study = Bir oyunu ya da konumu adım adım analiz et, her hamlenin değerini gör
    .rules = { option-rules }
    .position = Başlangıç konumu, örneğin: 4,4,4,4,4,4/4,4,0,5,5,5 0/1 south
    .moves = Herhangi bir notasyonla hamleler, örneğin: C F A, FfBe ya da 1. 87 87
    .file = Açılacak kayıt: Oware için .ogn ya da PlayOK biçiminde Dokuz Kumalak
command-mancala-rules = İstediğin oyunun kurallarını oku
    .rules = { option-rules }
    .bowls = { option-bowls }
    .seeds = { option-seeds }
command-mancala-learn = İki dakikada oynamayı öğren
    .rules = { option-rules }
command-mancala-house-rules = Kendi kurallarını yaz ve bu sunucu için kaydet
    .rules = { option-rules }
command-mancala-settings = Dilin, hatırlatmalar, metin tahtası ve verilerin
command-mancala-help = Botun neler yapabildiğini gör

command-mancala-admin = Bu sunucuda mankalayı yönet
command-mancala-admin-tournament = Bu kanalda turnuva düzenle
    .minutes = Arenanın süresi; verilmezse 45
    .start = { option-start }
    .name = Turnuvanın adı
    .rules = { option-rules }
    .pace = Tempo, örneğin 7+3 veya 3d; boş kalırsa yıldırım
    .starts = Örnek: 2 saat sonra, 20:00, cuma 20:00; boş kalırsa 15 dakika, yavaş tempoda bir gün sonra
    .rounds = İsviçre sisteminde tur sayısı; boş kalırsa oyuncu sayısına göre
    .games = Her eşleşmedeki oyun sayısı; boş kalırsa taraf değiştirerek 2
    .weekly = Her hafta tekrarlansın mı
    .zone = { option-zone }
    .format = Boş kalırsa İsviçre sistemi
    .pause = Turlar arasındaki bekleme; boş kalırsa beklenmez
    .role = Turnuva duyurulurken etiketlenecek rol
command-mancala-admin-leaderboard = Bu kanalda kendiliğinden güncellenen bir sıralama paylaş
command-mancala-admin-puzzle = Bulmacayı her gün bu kanalda paylaş ya da paylaşımı durdur
    .hour = Paylaşım saati; boş kalırsa 9
    .zone = { option-zone }
command-mancala-admin-abort = Bir oyunu sonuçsuz olarak durdur
    .player = Yalnızca bu oyuncunun oyunlarını listele
command-mancala-admin-void = Bir sonucu ya da bir oyuncunun tüm sonuçlarını geçersiz kıl, reytingleri düzelt
    .player = Yalnızca bu oyuncunun sonuçlarını listele
command-mancala-admin-unrank = Birini, sonuçlarını koruyarak sıralamadan çıkar
    .player = Kim; boş kalırsa sıralamanın üstünden seçersin
command-mancala-admin-season = Yeni sezon başlat
command-mancala-admin-rules = Davetlerdeki varsayılan kuralları gör ya da belirle
    .start = { option-start }
    .rules = { option-rules }
    .bowls = { option-bowls }
    .seeds = { option-seeds }
command-mancala-admin-language = Bu sunucudaki tahtaların, tabloların ve bildirimlerin dilini seç
command-mancala-admin-erase = Bu sunucu için saklanan her şeyi sil

## Bao and Ô ăn quan

game-bao = Bao
    .blurb = dört bölgeli Svahili oyunu
game-kujifunza = Bao la Kujifunza
    .blurb = yeni başlayanlar için Bao: bütün taşlar tahtada (derecesiz)
game-o-an-quan = Ô ăn quan
    .blurb = Vietnam oyunu: istediğin yöne dağıt, mandarinleri al
setting-young =
    .meaning = { $value ->
        [taken] mandarin, yanında kaç taş olursa olsun alınabilir
       *[spared] yanında beşten az taş olan mandarin alınmaz
    }
rules-no-settings = { $game } oyununda değiştirilecek ayar yok.
# On a button, after the bowl's name and an arrow. Keep them short.
way = { $way ->
    [left] sola
    [right] sağa
    [left-end] sol uç
   *[right-end] sağ uç
}
way-stop = evde dur
way-safari = evden devam
way-menu = Bir kuyu ve yön seç
# $steps is a chain of bowls, such as "A7 → B5 → a4 (−3)".
way-route = Adım adım: { $steps }.
bao-task = { $task ->
    [add-capture] Yedekten bir taş ekle ve taş al.
    [add-choose] Yedekten bir taş ekle ve taş al. Aldıklarını hangi uçtan dağıtacağını seç.
    [add] Taş alınamıyor: yedekten bir taş ekle ve o kuyuyu dağıt.
    [capture] Taş alınabiliyor, bu yüzden almak zorunlu.
   *[sow] Taş alınamıyor: bir kuyuyu istediğin yöne dağıt.
}
house-lost = { $name } evini kaybetti.
came-home = Hamle evde durdu.
blocked = { $bowl } kuyusu bir hamle boyunca kilitli.
mandarin-taken = Buna 10 değerinde bir mandarin de dahil.
mandarin-young = Mandarin, yanında beşten az taş olduğu için alınmadı.
refilled = { $name }, boş bölgesini doldurmak için 5 taş ödedi.
finish-empty-front = { $name }, ön bölgesinde taşsız kaldı.
finish-no-move = { $name } hamle yapamıyor.
finish-empty-ends = İki uç da boş.
finish-cannot-refill = { $name }, bölgesinde taşsız kaldı; hazinelerdeki taşlar da doldurmaya yetmiyor.
description-houses = Evler: { $bowls }.
description-ends = Sol uç { $left }, sağ uç { $right }. M, mandarin demektir.
illegal-needs-way = Bu hamle oynanamaz: bu oyunda hamlenin yönü olmalı; örneğin `C>` ya da `A7<`.
illegal-no-way = Bu hamle oynanamaz: bu oyunda hamlelerin böyle bir yönü yok.
illegal-must-capture = Bu hamle oynanamaz: taş alınabiliyorsa almak zorunlu.
illegal-not-allowed = Bu hamle oynanamaz: geçerli hamlelerden biri değil.
record-which-way = Bu kuyu iki yöne de oynanabilir; `<` ya da `>` ekle.
position-bao-shape = Bao konumu; sekizer kuyulu dört bölgeden, yedeklerden, evlerden, kilitli kuyudan ve sırası gelen oyuncudan oluşur. Sonu şöyledir: `22/22 H/H - south`.
position-other-board = Bu konum başka bir oyunun tahtasına ait. Hangi oyun olduğunu `rules` ile belirt.
position-unreachable = Bu kurallarla hiçbir oyunda bu yedekler, evler, kilitli kuyu ve taşlar bir arada olamaz.
refusal-no-handicap = Bu oyun taş sayısıyla kazanılmadığı için `handicap` yok.
start-bao = Her oyuncunun, kendi solundan numaralanan sekizer kuyulu bir ön (A) ve bir arka (B) bölgesi vardır. Başlangıçta öndeki 5, 6 ve 7. kuyularda 6, 2 ve 2 taş, her yedekte 22 taş bulunur.
start-kujifunza = Her oyuncunun, kendi solundan numaralanan sekizer kuyulu bir ön (A) ve bir arka (B) bölgesi vardır. Başlangıçta her kuyuda iki taş bulunur.
start-o-an-quan = Her kuyusunda beş taş olan beşer kuyulu iki bölge, iki uçla birlikte bir halka oluşturur. Başlangıçta her uçta, on taş değerinde olan ve hiç dağıtılmayan bir mandarin bulunur.
print-start-ways = Her kuyuya içinde yazan sayı kadar taş koy.
print-start-ring = M, mandarin demektir: büyük bir taş kullan. Aldıklarını yanında tut.
# Each of these is a step of the lesson. Its rule is also on the rules page.
ways-sow = Dağıt
    .rule = En az iki taşlı bir kuyuyu boşalt ve taşları kendi iki bölgende, istediğin yönde dolaşarak birer birer dağıt.
    .task = Alttaki iki bölge senin. **Köşeyi dönüp arka bölgeye dağıt.**
ways-relay = Devam et
    .rule = Son taş dolu bir kuyuya düşerse hepsini kaldır ve son taş tek kalana dek dağıtmaya devam et.
    .task = **Zincir yapan hamleyi bul.**
ways-capture = Taş al
    .rule = İlk adımda en çok 15 taş dağıtırsan ve sonuncusu, karşısında taş olan dolu bir ön kuyuya düşerse karşıdakileri al. Alabiliyorsan almak zorundasın; sonraki adımlar da taş alabilir. Diğer her hamle **takasa** olur: hiç taş almaz ve mümkünse ön bölgeden başlar.
    .task = **Beş taşı al.**
ways-kimbi = Uçlar
    .rule = Aldığın taşları ön bölgene bir uçtan dağıt: 1 ya da 2. kuyuda aldıysan soldan, 7 ya da 8. kuyuda aldıysan sağdan, diğerlerinde yönünü koruyan uçtan.
    .task = **Öyle taş al ki taşlar sağ uçtan girsin.**
ways-win = Kazan
    .rule = Ön bölgen boşalırsa ya da hamlen kalmazsa kaybedersin. Ön bölgenin tek dolu kuyusu uçtaysa içe doğru dağıtılır.
    .task = **Rakibin ön bölgesini tek hamlede boşalt.**
ways-namua = Yedek
    .rule = Tam oyunda, yedeğin bitene dek her hamleye yedekten dolu bir ön kuyuya bir taş ekleyerek başlarsın. Mümkünse karşısında taş olan bir kuyu seç ve o taşları al; 3–6. kuyularda ucu da seç.
    .task = **Taş al ve sağ uçtan dağıt.**
ways-takasa = Taş alınamazsa
    .rule = Hiçbirinin karşısında taş yoksa taşı ekle ve o kuyuyu dağıt. Evin yoksa, mümkünse en az iki taşlı bir kuyu seç.
    .task = **Sağa doğru dağıt.**
ways-house = Ev
    .rule = Kare kuyu, boşalana ya da yedekler bittikten sonra taş alınana dek senin **evindir**. O zamana kadar, en az altı taşı varsa takasayı durdurur; taş alan hamle ise orada durabilir ya da devam edebilir. Takasa ancak ev tek dolu kuyuysa evden başlar ve yalnızca iki taş dağıtır.
    .task = **Taş al ve evini koru.**
ways-takasia = Kuyu kilitle
    .rule = Yedek bitince, tek bir kuyuyu tehdit eden ve rakibe taş aldırmayan takasa, o kuyuyu bir hamle boyunca **kilitler**: kuyu oynanamaz, orada biten adım da durur. Ev kilitlenmez; ön bölgenin tek dolu kuyusu ya da en az iki taşlı tek kuyusu da kilitlenmez.
    .task = **a4 kuyusunu kilitle.**
ways-ring = Dağıt
    .rule = Kuyularından birini halka boyunca istediğin yöne dağıt. Sonraki yer dolu bir kuyuysa onu dağıtarak devam et. Boş olmayan bir uçsa dur.
    .task = Alt bölge senin. **Zincir yapan hamleyi bul.**
ways-beyond = Taş al
    .rule = Sonraki yer boşsa ardında ne varsa al. Bir boş, bir dolu yer geldikçe devam et.
    .task = **Dört taş al.**
ways-mandarin = Mandarinler
    .rule = Uç, on taş değerindeki mandariniyle birlikte alınır.
    .task = **Bir mandarin al.**
ways-ends = Oyunun sonu
    .rule = Bölgen boşsa, gerekirse borçlanarak beş taş öde ve her kuyuya bir taş koy. İki uç da boşalınca ya da iki hazinenin toplamı ödemeye yetmeyince oyun biter. Herkes kendi bölgesini toplar; hazinesi daha dolu olan kazanır.
    .task = **Oyunu bitir ve kazan.**
bao-notation = `A7<*`, öndeki 7. kuyunun, sahibinin soluna doğru takasa olarak oynanmasıdır. İncelemeler farkı eldeki taşlarla ölçer, kazanılmış oyunu 64 sayar.
origin-bao = Bao, Svahili kıyısının ve Zanzibar'ın oyunudur. Gelenekten iki noktada ayrılıyoruz: 500 adımı aşan hamle geçersizdir, yinelenen konum da beraberliktir. Oyuncuları yedekli aşamaya **namua**, sonrakine **mtaji**, uçlara **kichwa**, evden devam etmeye **safari** (+) der.
origin-kujifunza = Bao böyle öğrenilir. 500 adım sınırını ve tekrarla beraberliği biz ekledik. İlk oynayan galibiyeti garantileyebildiği için oyun derecesizdir.
origin-o-an-quan = Ô ăn quan bir Vietnam oyunudur. Tek el oynuyor, tarla satmıyor ve bir konum yinelenirse oyunu bitiriyoruz. `C>` hamlesinde ok, E kuyusuna doğrudur.
