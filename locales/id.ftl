### Indonesian. This translation is model-made, and no native speaker has checked it.
### Congklak's words are used for every game.
###
### bowl = lubang; seed = biji; row = baris (own choice)
### large bowl = lumbung; Azigo's reserve = cadangan (own choice)
### sow = sebar, menyebar; opposite = seberang
### capture = tembak, menembak (in Congklak only of the bowl opposite; here of every capture)
### relay = berantai; lap = putaran; sweep = menyapu; feed = memberi biji (own choices)
### Congkak = Congklak; Avalanche = Longsor, Long = Panjang (own choices)
### Kalah = Kalaha, its other name, because "kalah" is Indonesian for "to lose" (own choice)
### tuzdik, atsyrau, Buchholz and the other games' names stay as in English (own choice)
### move = langkah; turn = giliran; resign = menyerah; draw = seri (own choice)
### Swiss = sistem Swiss; round = babak; bye = bye; standings = klasemen (own choice)
### the pool = alun-alun; arena = arena (own choices)
### rating = rating; rated, unrated = dengan rating, tanpa rating
### take back = urungkan; void = anulir; a game's record = notasi (own choices)
### house rules = aturan khusus; study = analisis; puzzle = teka-teki (own choices)
###
### Sources, for words only. The three pages were read in excerpts.
### https://ja.scribd.com/doc/24668974/CARA-BERMAIN-DAKON (lubang, biji, menyebar, nembak)
### http://www.teraswarta.com/2014/05/bermain-dakon-atau-congklak.html (lumbung)
### http://nugrohocahyo.blogspot.com/2012/04/congklak.html (Congklak, lumbung)
### github.com/tonytomo/dakon-game, README.md (lubang, lumbung, giliran, berseberangan)
### github.com/lichess-org/lila, translation/dest/swiss/id-ID.xml (Swiss, babak, bye)
### github.com/lichess-org/lila, translation/dest/site/id-ID.xml (langkah, menyerah, rating)

## The language

language-name = Bahasa Indonesia
decimal-mark = ,
language-menu = Bahasa
language-automatic = Ikuti Discord
language-caveat = Terjemahan dibuat oleh model AI dan belum diperiksa penutur asli.
language-server = Yang dilihat semua orang di sini memakai **{ $language }**. Jawaban pribadi mengikuti bahasa masing-masing.
language-hint = Yang dilihat semua orang di server ini berbahasa Inggris. Kamu bisa memilih bahasanya dengan `/mancala-admin language`.

## Names and lists

former-player = Mantan pemain
namesake = { $name } ({ $username })
unnamed-player = Pemain
computer = Komputer ({ $level })
computer-strongest = Komputer (terkuat)
computer-short = Komputer
level = { $level ->
    [beginner] pemula
    [easy] mudah
    [medium] sedang
    [hard] sulit
   *[perfect] sempurna
}
list-and = { $items } dan { $last }
list-or = { $items } atau { $last }
moves = { $moves } langkah
more-players = { $players } lainnya
date = { $day }/{ $month }/{ $year }
cancel = Batal
go-back = Kembali
pick-a-game = Pilih permainan

## The terms of a game

rated = Dengan rating
deal = { $deal ->
    [random] Awal acak
    [level] Awal imbang: terbukti seri dengan permainan terbaik
   *[standard] Awal standar
}
deal-not-level = Awal acak, sebab dengan voor tidak ada awal imbang
deal-levelled = Agar imbang, { $name } mulai dengan { $seeds }
handicap = Voor untuk { $name }: { $seeds }
handicap-none = Tanpa voor
handicap-offer = **{ $name }** menang tiga kali berturut-turut. Seimbangkan tanding ulangnya?
handicap-yes = Ya, seimbangkan
whoever-accepts = yang menerima
pace-live = 2 menit per langkah
pace-whole = { $seconds ->
    [0] { $minutes } menit per pemain
   *[other] { $minutes } menit per pemain, plus { $seconds } detik per langkah
}
pace-days = { $days ->
    [1] sehari per langkah
    [7] seminggu per langkah
   *[other] { $days } hari per langkah
}
unrated = { $reason ->
    [asked] Tanpa rating, atas permintaan
    [no-server] Tanpa rating: rating perlu server yang sudah menambahkan bot ini
    [house-rules] Tanpa rating: aturan khusus
    [lopsided] Tanpa rating: satu pihak jauh lebih unggul sejak awal
    [first-named] Tanpa rating: pemain pertama sudah ditentukan
    [played-enough] Tanpa rating: batasnya lima permainan rating sehari dengan lawan yang sama
    [too-short] Tanpa rating: permainan di alun-alun baru dihitung setelah masing-masing dua langkah
    [handicap] Tanpa rating: satu pihak mendapat voor
    [crowd] Tanpa rating
   *[set-up] Tanpa rating: dari papan analisis
}

## The lobby

lobby-title = Main mancala
lobby-games = Sekarang giliranmu di **{ $games } permainan**.
lobby-challenges = Ada **{ $challenges } tantangan** yang bisa kamu terima.
lobby-tournament = Turnamen sedang dibuka: **{ $name }**.
lobby-newcomer = Baru pertama main? Baca **Cara bermain**, cukup dua menit.
lobby-choices = Permainan baru: **{ $game }**, dengan tempo { $pace }.
lobby-remembers = Aku mengingat pilihanmu.
lobby-terms = Permainan dan tempo
lobby-done = Selesai
lobby-offers = Ada tawaran yang menunggu jawabanmu.
lobby-ended = Selagi kamu pergi: { $result }
lobby-waiting = Menunggumu
lobby-puzzle = Teka-teki harian
lobby-friend = Tantang teman
watch = Tonton
watch-title = Permainan yang berjalan: { $games }
watch-moves = langkah sejauh ini: { $moves }
watch-latest = Ini yang terakhir dimainkan.
watch-none = `/mancala crowd` memulai permainan untuk semua orang.
lobby-joined = Permainan antara **{ $south }** dan **{ $north }** sudah dimulai.
open-challenge = Terima { $name }: { $game }
not-rated = Tanpa rating
play-computer = Lawan komputer
bring-here = Bawa ke sini

## Finding an opponent in any server

pool = Alun-alun
pool-find = Cari lawan
pool-question =
    ### Main dengan orang dari server mana saja?
    Aku memasangkanmu dengan orang yang kira-kira setara, lalu mengirim papan ke masing-masing lewat DM. Tidak ada obrolan.
pool-shows-name = Dia melihat nama tampilan Discord-mu, **{ $name }**, atau nama samaran jika kamu mau. Begitu juga pemain lain di alun-alun, di papan peringkatnya.
pool-shows-alias = Kamu tidak punya nama tampilan di Discord, jadi dia dan pemain lain di alun-alun melihat nama samaran, bukan nama penggunamu.
pool-shows-only-aliases = Semua pemain di alun-alun memakai nama samaran, termasuk kamu.
pool-hides = Tak ada yang melihat servermu, nama panggilanmu, atau tautan ke akunmu.
pool-yes = Ya
pool-yes-anonymously = Ya, dengan nama samaran
pool-hello = Papanmu dari `/mancala find` akan datang ke sini.
pool-searching = Mencari lawan untuk **{ $game }**, dengan waktu { $pace }. Belum ada yang ketemu; aku akan mengirim DM begitu ada.
pool-lapses = Makin lama kamu menunggu, makin luas aku mencari. Pencarian berakhir { $when }
pool-delayed = Kamu meninggalkan beberapa permainan sebelum selesai, jadi pencarian ini dimulai { $when }.
pool-asking = Aku menemukan seseorang, dan sedang memastikan kalian berdua masih ada.
pool-seen-as = Orang lain melihatmu sebagai **{ $name }**.
pool-you = **{ $name }** (kamu)
pool-others = Yang lain menunggu untuk
pool-waiting = Menunggu: { $people }
pool-stop = Berhenti mencari
pool-stopped = Kamu tidak sedang mencari lawan. Permainan yang sudah dimulai tetap berlanjut.
pool-use-alias = Pakai nama samaran
pool-use-name = Pakai nama tampilanku
pool-unmask-question = Perlihatkan nama tampilanmu, **{ $name }**? Semua yang pernah kamu lawan di alun-alun akan melihatnya, juga di permainan yang lalu.
pool-offer-lapsed = Tawarannya sudah kedaluwarsa.
pool-found = Kamu melawan **{ $opponent }**. Papanmu datang lewat DM.
game-begun = Permainanmu melawan **{ $opponent }** sudah dimulai.
pool-are-you-there = Aku menemukan lawan untukmu di **{ $game }**. Kamu masih di sana? Jawab { $when }.
i-am-here = Aku di sini
pool-lapsed = Tak ada yang datang untuk **{ $game }**, jadi aku berhenti mencari.
pool-missed = Kamu tidak menjawab, jadi aku berhenti mencari permainan **{ $game }**.
pool-busy = Kamu sudah memulai permainan cepat lain, jadi aku berhenti mencari lawan untuk **{ $game }**.
pool-again = Cari lagi
pool-table = Papan peringkat alun-alun
pool-profile = Profil alun-alunku
pool-avoid = Jangan pasangkan kami lagi
pool-avoid-question = Tak mau lagi dipasangkan dengan **{ $opponent }** selamanya? Dia tidak diberi tahu. Permainan yang sudah dimulai tetap berlanjut.
pool-avoid-yes = Ya, jangan pernah lagi
pool-avoided = Aku tak akan pernah memasangkan kalian lagi.
pool-report = Laporkan
pool-reported = Aku tak akan pernah memasangkan kalian lagi, dan namanya sudah kusembunyikan darimu. Dia tidak diberi tahu.
pool-report-how = Untuk melaporkan **{ $opponent }**, sertakan referensi ini: `{ $reference }`
pool-rematch-offered = Aku sudah menawarkan tanding ulang. Jika diterima, papanmu datang lewat DM.
pool-rematch-offer = **{ $opponent }** menawarkan tanding ulang. Tawarannya kedaluwarsa { $when }.
contact = Untuk menghubungi pengelola bot ini: { $contact }
contact-none = Pengelola bot ini tidak memberikan kontak. Laporkan pesannya ke Discord lewat menu pesan itu.

## Challenges

challenge-named = { $opponent }, **{ $name }** menantangmu bermain **{ $game }**.
challenge-open = **{ $name }** ingin bermain **{ $game }**. Siapa saja boleh menerima.
first-move = { $first ->
    [me] **{ $name }** jalan lebih dulu
   *[opponent] **{ $name }** jalan kedua
}
challenge-lapses = Kedaluwarsa { $when }
challenge-rating = Rating { $rating }
challenge-equal = **{ $name }** punya tantangan terbuka dengan ketentuan yang sama.
challenge-anyway = Tetap kirim tantanganku

## Matches

match-of = Pertandingan { $games } permainan
match-rated = Jika semuanya dimainkan hari ini, hanya { $games } permainan yang dihitung untuk rating
match-game = Permainan { $game } dari { $games }
match-score = Skor: { $south } { $ours }–{ $theirs } { $north }
match-won = **{ $name }** memenangkan pertandingan.
match-drawn = Pertandingan berakhir seri.
match-stopped = Pertandingan berakhir di sini.
match-next = Permainan berikutnya
match-leave = Keluar dari pertandingan
match-leave-question = Keluar dari pertandingan? Permainan ini tidak ada hasilnya, dan tidak ada permainan berikutnya.
match-leave-yes = Ya, keluar
match-left = Kamu sudah keluar dari pertandingan.
result-left = Seorang pemain keluar dari pertandingan sebelum permainan ini, jadi tidak ada hasil.
result-left-by = { $name } keluar dari pertandingan sebelum permainan ini, jadi tidak ada hasil.
challenge-declined = **{ $opponent }** menolak tantangan dari **{ $name }**.
challenge-lapsed = Tantangan dari **{ $name }** kedaluwarsa tanpa jawaban. Buat lagi dengan `/mancala challenge`.
challenge-withdrawn = **{ $name }** mencabut tantangannya.
challenge-gone = Tantangan ini sudah ditutup. Buat lagi dengan `/mancala challenge`.
challenge-taken = Tantangan ini sudah diterima sebelum kamu menekan, jadi tidak ada yang berubah. Yang bermain **{ $south }** dan **{ $north }**.
terms-changed = Ketentuannya berubah sejak kamu melihatnya, jadi permainan belum dimulai. Lihat yang baru, lalu terima lagi jika cocok.
change-game = Ganti permainan
change-pace = Ganti tempo
change-deal = Ganti awal permainan
challenge-terms = Tantanganmu: **{ $game }**, dengan tempo { $pace }.
accept = Terima
decline = Tolak
withdraw = Cabut
edit = Ubah
how-to-play = Cara bermain

## A turn. $last, $first and $second are each one of the three kinds of sowing below, and $moves is
## a list of letters. "earned" is for a game that stopped in the middle of a turn.

sowing-bowl = { $bowl }
sowing-reserve = { $seeds } biji dari cadangan
sowing-relay = { $bowl } berantai { $laps } putaran
turn-of-one = { $outcome ->
    [again] { $name } menyebar { $last } dan boleh jalan lagi.
    [earned] { $name } menyebar { $last } dan mendapat langkah tambahan.
    [captured] { $name } menyebar { $last } dan menembak { $seeds } biji.
   *[plain] { $name } menyebar { $last }.
}
turn-of-two = { $outcome ->
    [again] { $name } menyebar { $first }, jalan lagi, menyebar { $last }, dan boleh jalan lagi.
    [earned] { $name } menyebar { $first }, jalan lagi, menyebar { $last }, dan mendapat langkah tambahan.
    [captured] { $name } menyebar { $first }, jalan lagi, menyebar { $last }, dan menembak { $seeds } biji.
   *[plain] { $name } menyebar { $first }, jalan lagi, lalu menyebar { $last }.
}
turn-of-three = { $outcome ->
    [again] { $name } menyebar { $first }, jalan lagi, menyebar { $second }, jalan lagi, menyebar { $last }, dan boleh jalan lagi.
    [earned] { $name } menyebar { $first }, jalan lagi, menyebar { $second }, jalan lagi, menyebar { $last }, dan mendapat langkah tambahan.
    [captured] { $name } menyebar { $first }, jalan lagi, menyebar { $second }, jalan lagi, menyebar { $last }, dan menembak { $seeds } biji.
   *[plain] { $name } menyebar { $first }, jalan lagi, menyebar { $second }, jalan lagi, lalu menyebar { $last }.
}
turn-of-many = { $outcome ->
    [again] { $name } menyebar { $moves } berturut-turut, lalu { $last }, dan boleh jalan lagi.
    [earned] { $name } menyebar { $moves } berturut-turut, lalu { $last }, dan mendapat langkah tambahan.
    [captured] { $name } menyebar { $moves } berturut-turut, lalu { $last }, dan menembak { $seeds } biji.
   *[plain] { $name } menyebar { $moves } berturut-turut, lalu { $last }.
}
turn-before-pass =
    { $seeds ->
     [0] { $name } menyebar { $moves }, dan { $other } terpaksa dilewati.
    *[other] { $name } menyebar { $moves } dan menembak { $seeds } biji, dan { $other } terpaksa dilewati.
    }
more-moves = { $moves } lainnya
captured-alone = Lubang di seberang kosong, jadi yang didapat hanya biji terakhir.
last-seed-stays = Lubang di seberang kosong, jadi biji terakhir tetap di tempat.
spared = Menembak { $seeds } biji itu akan mengosongkan baris, jadi tidak ada yang diambil.
passes = { $name } tidak punya biji untuk disebar, jadi dilewati.
cut-short = Sebaran berantai berhenti setelah 500 putaran, jadi biji tetap di tempat jatuhnya.
fours-taken = Sebaran itu membuat lubang berisi empat, jadi { $name } mendapat { $seeds } biji.
tuzdik-made = Lubang { $bowl } di seberang kini menjadi tuzdik milik { $name }.
tuzdik-refused = { $why ->
    [has-one] Ketiga biji tetap di tempat: tiap pemain hanya boleh punya satu tuzdik.
    [last-bowl] Ketiga biji tetap di tempat: lubang terakhir suatu baris tidak bisa menjadi tuzdik.
   *[same-number] Ketiga biji tetap di tempat: kedua tuzdik tidak boleh bernomor sama.
}
tolled = Tuzdik milik { $name } mengambil { $seeds } biji.
must-leave-seed = Baris { $name } kosong, jadi langkah ini harus menyisakan biji di sana.
must-feed = Baris { $name } kosong, jadi langkah ini harus sampai ke sana.

## The end of a game

finish-empty-row = Baris { $name } kosong.
finish-majority = { $name } punya lebih dari separuh biji.
finish-cannot-feed = { $name } tidak punya langkah yang menyisakan biji di baris kosong.
finish-repetition = Posisi yang sama muncul lagi, jadi permainan berakhir.
finish-no-seeds = { $name } kehabisan biji.
finish-atsyrau = { $name } tidak punya biji untuk disebar: ini atsyrau, dan permainan berakhir.
finish-empty-board = Kedua baris kosong.
finish-last-four = Tersisa empat biji atau kurang, jadi permainan berakhir.
finish-move-limit = Batas langkah tercapai, jadi biji dihitung.
one-sweeps = { $name } menyapu { $seeds } biji.
both-sweep = { $name } menyapu { $seeds } biji dan { $other } menyapu { $others } biji.
result-won = { $winner } menang { $most }–{ $fewest }.
result-drawn = Seri, { $seeds }–{ $seeds }.
result-resigned = { $loser } menyerah, jadi { $winner } menang.
result-timed-out = { $loser } kehabisan waktu, jadi { $winner } menang.
result-no-show = { $name } kehabisan waktu tanpa pernah melangkah, jadi tidak ada hasil.
result-forfeit = { $name } tidak pernah melangkah, jadi kalah WO di permainan turnamen ini. Rating tidak berubah.
result-both-forfeit = Kedua pemain tidak datang, jadi keduanya kalah WO. Rating tidak berubah.
called = { $name } kalah WO di permainan ini.
attend = { $name }, tekan **Aku di sini** sebagai tanda hadir.
result-agreed = Seri, atas kesepakatan.
result-aborted = Moderator menghentikan permainan ini, tanpa hasil.
result-unshown = Aku tidak bisa menunjukkan giliran ini kepada pemainnya, jadi permainan berhenti tanpa hasil.
result-voided = Moderator menganulir hasil ini, jadi permainannya tidak dihitung untuk siapa pun.

## The board

to-move = { $row ->
    [known] **Giliran { $name }**.
    [top] **Giliran { $name }**: baris atas, menyebar ke kiri.
    [top-clockwise] **Giliran { $name }**: baris atas, menyebar ke kanan.
    [bottom-clockwise] **Giliran { $name }**: baris bawah, menyebar ke kiri.
   *[bottom] **Giliran { $name }**: baris bawah, menyebar ke kanan.
}
moves-left = Sisa { moves }.
thinking = Komputer sedang berpikir…
out-of-reach = { $name } sudah punya lebih dari separuh biji, dan tidak terkejar lagi.
time-runs-out = Waktu habis { $when }
no-reminders = Tanpa pengingat, karena aku tak bisa kirim pesan di sini
news-offered = { $proposal ->
    [draw] 🤝 { $name } menawarkan seri.
   *[take-back] ↩️ { $name } minta mengurungkan langkah terakhirnya.
}
news-declined = { $proposal ->
    [draw] { $name } menolak tawaran seri.
   *[take-back] { $name } menolak permintaan urung langkah.
}
news-turned-unrated = ⚠️ Permainan ini **tanpa rating**, meski tantangannya dengan rating: kalian berdua sudah memulai lima permainan rating hari ini.
news-took-back = ↩️ { $name } mengurungkan satu langkah.
news-asks-to-undo = ↩️ { $name } minta mengurungkan langkah terakhirnya dan semua sesudahnya: { moves }.
news-undid = ↩️ { $name } mengurungkan langkah terakhirnya dan semua sesudahnya: { moves }.
description = Atas, { $top_name }: { $top }. Bawah, { $bottom_name }: { $bottom }.
description-with-store = { $row }, lumbung { $seeds }
description-tuzdik = { $bowl } 0 (tuzdik)
description-reserves = Lumbung berfungsi sebagai cadangan.
accept-offer = { $proposal ->
    [draw] Terima seri
   *[take-back] Izinkan urung
}
hint = Petunjuk
sign-goes-again = jalan lagi
sign-captures = menangkap
more = Lainnya
rules = Aturan
rematch = Tanding ulang
replay = Putar ulang
review = Ulasan
reserve = Cadangan
reserve-form = Sebar dari cadangan
reserve-form-field = Berapa biji? Isinya { $seeds }
old-board = Tombol itu dari papan yang lama, jadi tidak ada yang berubah. Pesannya kini sudah diperbarui.
offer-gone = Tawaran itu sudah tidak berlaku, jadi tidak ada yang berubah. Keadaan permainan ada di papan.
go-to-board = Buka papan

## Words in a picture, where there is little room. The first four follow a player's name.

label-to-move = jalan
label-won = menang
label-drew = seri
label-folded = dua baris, dibelah dua
label-on-to = lanjut ke { $bowl }
label-moves-left = { $moves ->
    [1] langkah terakhir
   *[other] sisa { $moves } langkah
}
label-move = Langkah { $number } dari { $moves }: { $played }
label-captures-nothing = tidak menembak
label-ending = { $reason ->
    [resigned] lawan menyerah
    [timed-out] waktu habis
    [agreed] atas kesepakatan
    [no-show] tidak dimainkan
   *[aborted] dihentikan
}
label-voided = dianulir
label-arrows = Panah menunjukkan arah sebaran biji
label-store = lumbung
label-reserve = cadangan
bottom-player = Pemain bawah
togyz-names = Pemainnya menomori lubang dari kiri masing-masing, dan menyebut lumbung sebagai **kazan**.
label-kazan = kazan
label-wins = { $name } menang
label-draw = Seri
label-tally = skor keseluruhan
label-seeds-left = { $seeds } biji tersisa di papan
top-player = Pemain atas

## Behind More

more-menu = Kamu mau melakukan apa?
offer-draw = Tawarkan seri
take-back = Urungkan langkah
resign = Menyerah
concede = Mengaku kalah
resign-question = Menyerah di permainan ini?
resign-question-rated = Menyerah di permainan ini? Kekalahannya masuk hitungan rating.
resign-yes = Ya, menyerah

play-on = Permainan berlanjut.
resigned = Kamu sudah menyerah.
taken-back = Langkahmu sudah diurungkan.
offered = Tawaranmu sudah tampil di papan.

## Finding a board

which-game = Permainan mana yang kubawa ke sini?
latest-game = Permainan terakhirmu sudah selesai:
other-games = Kamu juga punya permainan di channel lain. Pilih satu untuk dibawa ke sini.
more-games = Permainan lain
more-presets = Permainan lain
open-game-yours = Giliranmu: { $opponent }
open-game-theirs = Menunggu: { $opponent }
open-game-offer = Tawaran menunggu: { $opponent }
open-game-score = { $own }–{ $other } setelah { moves }
open-game-elsewhere = dari channel lain

## Notices

accepted = { $you }, **{ $opponent }** menerima tantanganmu.
accepted-your-move = { $you }, **{ $opponent }** menerima tantanganmu, dan sekarang giliranmu.
reminder = { $you }, sekarang giliranmu melawan **{ $opponent }**. Waktu habis { $when }.
your-turn = { $you }, giliranmu melawan **{ $opponent }**.
reminder-list = { $you }, sekarang giliranmu di { $games } permainan:
reminder-line = melawan **{ $opponent }**. Waktu habis { $when }.
reminder-rest = Bawa salah satunya ke sini dengan `/mancala board`.
game-over = { $you }, permainanmu sudah selesai.
thread-news = Ada kabar baru di permainan antara **{ $south }** dan **{ $north }**.

## Hints, reviews and replays

hint-bowl = Coba **{ $bowl }**.
hint-reserve = Coba **{ $seeds } biji dari cadangan**.
hint-only-move = Itu satu-satunya langkahmu.
hint-wins = Langkah itu membuatmu menang.
hint-captures = Langkah itu menembak { $seeds } biji.
hint-tuzdik = Langkah itu membuat tuzdik.
hint-goes-again = Biji terakhir jatuh di lumbungmu, jadi kamu jalan lagi.
hint-guards = Langkah lain memberi lawan peluang menembak { $seeds } biji; yang ini lebih aman.
hint-quiet = Belum ada yang ditembak.
hint-sure-win = Dengan permainan terbaik, kamu menang selisih { $seeds } (terbukti).
hint-sure-draw = Dengan permainan terbaik hasilnya seri, dan tak ada yang lebih baik (terbukti).
hint-sure-loss = Dengan permainan terbaik kamu kalah selisih { $seeds }, dan tak ada yang lebih baik (terbukti).
hint-level = Belum ada yang ditembak, tetapi { moves } ke depan kedudukanmu kira-kira imbang.
hint-ahead = Belum ada yang ditembak, tetapi { moves } ke depan kamu unggul sekitar { $seeds } biji.
hint-behind = Belum ada yang ditembak. Dalam { moves } ke depan kamu tertinggal sekitar { $seeds } biji, tetapi tak ada langkah yang lebih baik.
turning-point = { $basis ->
    [proven] Kekalahan ditentukan pada langkah { $number }, saat { $name } memainkan { $played }.
   *[estimate] Kekalahan tampaknya ditentukan pada langkah { $number }, saat { $name } memainkan { $played }.
}
review-better = **{ $better }** lebih baik.
no-turning-point = { $basis ->
    [proven] Tidak ada satu langkah pun yang menentukan kekalahan.
   *[estimate] Kemungkinan tidak ada satu langkah pun yang menentukan kekalahan.
}
mistake-proven = Langkah { $number }: **{ $played }** rugi { $seeds } biji; **{ $better }** lebih baik (terbukti).
mistake-estimated = Langkah { $number }: **{ $played }** rugi sekitar { $seeds } biji; **{ $better }** lebih baik (perkiraan).
mistake-swing =
    { $basis ->
     [proven] Langkah { $number }: **{ $played }** mengubah selisih akhir dari +{ $ahead } menjadi −{ $behind }; **{ $better }** lebih baik (terbukti).
    *[estimate] Langkah { $number }: **{ $played }** mengubah selisih akhir dari sekitar +{ $ahead } menjadi −{ $behind }; **{ $better }** lebih baik (perkiraan).
    }
lost-a-win = { $basis ->
    [proven] Akibatnya, posisi menang menjadi kalah.
   *[estimate] Akibatnya, posisi menang tampaknya menjadi kalah.
}
drew-a-win = { $basis ->
    [proven] Akibatnya, posisi menang menjadi seri.
   *[estimate] Akibatnya, keunggulan tampaknya lepas.
}
lost-a-draw = { $basis ->
    [proven] Akibatnya, posisi seri menjadi kalah.
   *[estimate] Akibatnya, posisi imbang tampaknya menjadi kalah.
}
review-key = { $proven } dari { $positions } posisi sudah terbukti.
chart-ahead = Unggul: { $name }
chart-all-proven = semua terbukti
chart-estimates = perkiraan
chart-dashed = putus-putus: perkiraan
chart-description = Grafik selisih { $name } dengan langkah terbaik, sepanjang permainan: { $margins }
last-turn = Giliran terakhir
move-every-board = Gerakkan semua papan
last-turn-description = Animasi giliran terakhir. { $turn } Hasilnya begini. { $board }
share = Bagikan ke channel
replay-length = { moves }.
replay-description = Animasi permainan. { $result } Langkah-langkahnya: { $played }

## The study board

study = Analisis
study-in-game = Langkah { $number } dari { $total }
study-in-trial = Langkah { $number }, pada variasi yang bercabang dari permainan di langkah { $fork }
study-lost-here = { $basis ->
    [proven] 🚩 Inilah langkah penyebab kekalahan.
   *[estimate] 🚩 Tampaknya inilah langkah penyebab kekalahan.
}
cause-misses-long-turn = **{ $better }** memulai giliran sepanjang { moves }, yang menghasilkan { $seeds } biji.
study-next = Berikutnya: { $played }
study-values = Selisih akhir untuk { $name } setelah tiap langkah, dalam biji:
study-proven = Terbukti: { $values }
study-estimated = Perkiraan: { $values }
study-no-mistake = Aku tak menemukan kesalahan di permainan ini.
cause-ends = **{ $played }** mengakhiri permainan, dan sisa biji disapu.
cause-allows-tuzdik = Setelah **{ $played }**, { $opponent } bisa membuat tuzdik dengan **{ $reply }**.
cause-misses-tuzdik = **{ $better }** membuat tuzdik.
cause-allows-capture = Setelah **{ $played }**, { $opponent } bisa menembak { $seeds } biji, diawali dengan **{ $reply }**.
cause-misses-capture = **{ $better }** membuka jalan untuk menembak { $seeds } biji pada giliran ini.
cause-misses-extra-turn = **{ $better }** menambah satu biji dan memberi langkah tambahan.
cause-falls-behind = Dengan permainan terbaik, pada langkah { $moves } selisih skor akan { $seeds } biji lebih buruk daripada setelah **{ $better }**.
cause-worse-rows = Hanya sedikit yang langsung hilang, tetapi pada akhirnya lebih banyak biji di kedua baris jatuh ke tangan { $opponent }.
to-start = Awal
back = Mundur
forward = Maju
to-end = Akhir
next-mistake = Kesalahan berikutnya
better-line = Variasi lebih baik
back-to-game = Kembali ke permainan
show-bowls = Tampilkan lubang
play-from-here = Main dari sini
play-from-here-question = Lanjutkan dari posisi itu, tanpa rating. Kamu main sebagai **{ $side }**.
paste-record = Tempel notasi
paste-record-field = Langkah-langkah, atau notasi lengkap

## The coach

train = Berlatih
try-it-first = Coba dulu
train-heading = Latihan { $number }: cari langkah yang lebih baik
train-from = Langkah { $number } dari permainanmu { $when }
train-none = Belum ada kesalahanmu untuk dilatih sekarang, jadi ini sebuah teka-teki.
train-none-yet = Belum kutemukan kesalahan yang jelas, jadi ini sebuah teka-teki. Berlatihlah lagi, dan kulihat permainanmu yang lain.
train-over = Kamu memecahkan { $solved } dari { $exercises }
train-returns = Yang terlewat akan kembali besok, saat kamu berlatih lagi.
train-again = Satu putaran lagi
train-that = Latih itu
drill-right = Benar: tak ada langkah yang jelas lebih baik.
drill-wrong = **{ $played }** memperburuk selisih akhirmu sebesar { $seeds } (terbukti).
drill-wrong-estimate = **{ $played }** memperburuk selisih akhirmu sekitar { $seeds } (perkiraan).
drill-line = Permainan terbaik: { $line }
theme = { $theme ->
    [missed-capture] tangkapan yang terlewat
    [open-bowl] lubang yang dibiarkan terbuka
    [missed-turn] giliran tambahan yang terlewat
    [empty-row] baris yang kosong terlalu cepat
   *[long-run] kerugian yang datang belakangan
}
accuracy = Akurasi: { $players }
accuracy-of = { $name } { $percent }%
accuracy-key = Akurasi adalah rata-rata langkahmu yang tidak terpaksa. Yang terbaik bernilai 100%, dan menjadi separuh untuk tiap 1/24 biji permainan yang dirugikan.
my-progress = Kemajuanku
progress-none = Ulas permainanmu, atau berlatihlah, dan akurasimu muncul di sini.
progress-first = Akurasimu **{ $now }%**, dari satu permainan.
progress-trend = Akurasimu **{ $now }%** di permainan terakhir yang diulas, dan { $before }% di yang sebelumnya.
progress-theme = Yang paling merugikanmu: **{ $theme }**. Biji yang hilang karenanya: { $seeds }.
chart-accuracy = Akurasi
chart-reviewed = Permainan: { $games }
share-heading = Cari langkah terbaik
share-untried = Hanya kamu yang melihat jawabanmu
share-solved = Dipecahkan { $solved } dari { $tried }

## Crowds

crowd = Orang banyak
team-gold = Tim emas
team-blue = Tim biru
span = { $unit ->
    [hours] { $count } jam
    [minutes] { $count } menit
   *[seconds] { $count } detik
}
vote-waiting = Tekan sebuah lubang untuk memilih. Pemilihan ditutup { $time } setelah suara pertama.
vote-picks-team = Suara pertamamu memasukkanmu ke tim yang sedang giliran, jadi sisakan pemain untuk tim lain.
vote-open = Suara sejauh ini: **{ $voters }**. Pemilihan ditutup { $when }.
vote-split = Pemilihan terakhir: { $split }
vote-taken = Suaramu untuk **{ $played }**. Kamu bisa mengubahnya sampai pemilihan ditutup, paling lambat { $when }.
vote-last = Suaramu untuk **{ $played }**. Semua pemilih terkini sudah memilih, jadi pemilihan ditutup.
vote-team = Pihakmu di permainan ini: { $team }
crowd-stop = Hentikan
crowd-stop-question = Hentikan permainan ini untuk semua? Permainan berakhir tanpa hasil.
crowd-again = Main lagi
crowd-here = Orang banyak sedang bermain di kanal ini: { $link }
crowd-most-votes = Paling sering memilih: { $names }
crowd-best-votes = Paling sering memilih langkah terbaik: { $names }
crowds-best = Kemenangan terbaik orang banyak: { $computer }, di { $game }
result-no-votes = Tak ada yang memilih selama seminggu, jadi permainan berakhir tanpa hasil.
result-stopped = Permainan ini dihentikan, tanpa hasil.

## Records and positions that cannot be read. A sentence may follow record-place.

record-place = Langkah { $number }, "{ $typed }":
record-too-large = File itu melebihi batas { $most } MiB. Lampirkan satu permainan yang kamu mau saja.
record-unfetched = Aku tidak bisa mengambil file itu dari Discord. Coba lagi, ya.
record-too-deep = Variasinya bercabang melebihi batas { $most } tingkat.
record-too-long = Permainan itu melebihi batas { $most } langkah.
record-tags-too-long = Tagnya melebihi batas { $most } karakter.
record-unclear-rules = Langkah itu tidak cocok dengan Togyzkumalak, tetapi cocok dengan { $game }. Mana yang kamu maksud? Isi `rules`, atau awali notasinya dengan { $tag }.
record-two-games = Langkah itu cocok dengan { $game } maupun Togyzkumalak. Mana yang kamu maksud? Isi `rules`, atau awali notasinya dengan { $tag }.
record-other-row = Lubang itu ada di baris lawan.
record-unclosed = Ada "{ $typed }" yang tidak ditutup.
record-empty = Aku tak menemukan permainan di situ.
record-encoding = Ada huruf yang bukan UTF-8. Simpan file sebagai UTF-8.
record-not-a-move = Ini bukan langkah. Tulis huruf lubangnya, atau notasi permainan yang disebut di `rules`.
record-unclear-case = Huruf besar dan kecil tidak sesuai giliran. Mana yang kamu maksud? Untuk kolom dari kiri, tulis besar semua. Untuk notasi Oware, tulis huruf besar untuk baris bawah dan huruf kecil untuk baris atas.
record-no-such-bowl = Baris di papan ini berakhir di lubang { $bowls }.
record-landing = Menurut notasi, biji terakhir jatuh di lubang { $stated }; menurut aturan, di lubang { $found }.
record-capture = Menurut notasi, ada { $stated } biji yang ditembak; menurut aturan, { $found }.
record-store = Menurut notasi, lumbung pemain yang jalan berisi { $stated }; menurut aturan, { $found }.
record-tuzdik = Menurut notasi, ada tuzdik baru; menurut aturan, tidak ada.
record-other-rules = Itu notasi { $found }, bukan { $asked }.
record-unknown-variant = Permainan di notasi itu "{ $typed }", yang tidak kukenal. Isi `rules` agar bisa kubaca.
record-first-only = Isinya lebih dari satu permainan. Ini yang pertama.
record-plays-on = Notasi itu berlanjut setelah hasilnya sudah pasti. Langkah-langkah itu tidak kusertakan.
position-shape = Posisi terdiri atas baris, lumbung, dan giliran, misalnya `4,4,4,4,4,4/4,4,0,5,5,5 0/1 south`, atau versi Oware `4-4-4-4-4-4-4-4-4-4-4-4-0-0-S`.
position-count = "{ $typed }" di posisi itu bukan jumlah biji.
position-rows = Panjang baris di posisi itu { $top } dan { $bottom }. Keduanya harus sama, dan paling banyak 20.
position-mover = Posisi diakhiri dengan `south`, `north`, atau `over`, bukan "{ $typed }".
position-too-many = Tak ada permainan dengan biji sebanyak posisi itu: { $seeds }.
position-unswept = Posisi yang sudah selesai barisnya kosong. Sebutkan saja siapa yang jalan.
position-bowls = Lubang per baris: posisi itu punya { $found }, sedangkan aturan ini { $expected }. Isi `rules` yang sesuai.
position-seeds = Total biji: posisi itu punya { $found }, sedangkan { $game } selalu { $expected }. Periksa hitungannya, termasuk lumbung.
position-handicap = Posisi itu berisi { $found } biji, sedangkan permainannya { $expected }. Sisanya kuanggap voor; kalau bukan, periksa jumlahnya.
position-no-tuzdiks = Posisi itu punya tuzdik, sedangkan aturan ini tidak.
position-tuzdiks = Satu baris punya paling banyak satu tuzdik. Letaknya tidak boleh di lubang terakhir, dan kedua tuzdik tidak boleh bernomor sama.

## Puzzles

puzzle-daily = Teka-teki { $date }
puzzle-practice = Teka-teki latihan { $number }
puzzle-defender = Lawan
puzzle-task = Hanya satu langkah yang menang. Cari jalan menuju { $seeds } biji.
puzzle-task-soonest = Kamu bisa memastikan kemenangan dalam { moves }, dan hanya satu langkah yang menang secepat itu. Cari jalannya.
puzzle-task-count = Hanya satu langkah yang menang. Cari jalan agar bijimu di baris dan cadangan lebih banyak saat langkah habis.
puzzle-slower = **{ $played }** mungkin juga menang, tetapi ada jalan yang lebih cepat. Ini tidak dihitung gagal.
puzzle-not-in-time = **{ $played }** tidak menang dalam { moves }.
puzzle-won = Itu memenangkan permainan. Urutan lengkapnya: { $line }
refusal-no-puzzles = Teka-teki tersedia untuk { $choices }.
puzzle-right = Itu dia langkahnya.
puzzle-wrong = **{ $played }** tidak menang.
puzzle-refuted = { $seeds ->
    [0] Dengan permainan terbaik dari sini, hasilnya hanya seri.
   *[other] Dengan permainan terbaik dari sini, kamu kalah selisih { $seeds }.
}
puzzle-solved = { $tries ->
    [1] **Terpecahkan dalam sekali coba!**
   *[other] **Terpecahkan dalam { $tries } kali coba.** Hanya percobaan pertama yang dihitung untuk rentetan dan ratingmu.
}
puzzle-given-up = Solusinya berakhir di sini.
puzzle-payoff = Hasilnya { $seeds } dari { $total } biji. Urutan lengkapnya: { $line }
puzzle-form = Rentetan teka-teki: { $days } hari · Rating teka-teki: { $rating }
puzzle-shared = { $tries ->
    [1] **{ $name }** memecahkannya dalam sekali coba.
   *[other] **{ $name }** memecahkannya dalam { $tries } kali coba.
}
puzzle-shared-unsolved = Yang ini terlalu sulit bagi **{ $name }**.
puzzle-solve = Pecahkan
puzzle-give-up = Lihat solusi
puzzle-give-up-daily = Lihat solusinya? Itu dihitung gagal, sehingga rating teka-tekimu turun dan tidak menyambung rentetan.
puzzle-give-up-practice = Lihat solusinya? Itu dihitung gagal, sehingga rating teka-tekimu turun.
puzzle-give-up-yes = Ya, tampilkan
puzzle-next = Teka-teki harian berikutnya: { $when }
puzzle-another = Teka-teki lain
share-short = Bagikan

post-solvers = Memecahkan teka-teki kemarin dalam sekali coba: { $names }
post-nobody = Di sini tak ada yang memecahkan teka-teki kemarin dalam sekali coba.
post-streak = Rentetan server ini: { $days } hari
post-on =
    Aku mengirim teka-teki ke { $channel } setiap hari pukul { $hour }, waktu { $zone }. Berikutnya: { $next }.
    -# `zone` mengubah zona waktu. Untuk memindahkan kiriman, pakai perintah ini di channel lain.
post-off = Kiriman harian nonaktif.
post-refused = Kiriman harian terhenti: { $channel } sudah tidak ada, atau aku tak boleh lagi mengirim di sana.
post-here = Kirim di sini
post-hour = Ganti jam
post-stop = Matikan

## Tournaments

tournament = Turnamen
tournament-games = { $games ->
    [1] Satu permainan per babak
   *[other] { $games } permainan per babak, dengan tukar sisi
}
tournament-decider = Pertandingan yang imbang ditambah dua permainan, satu di tiap sisi; setelah itu, unggulan yang lebih tinggi lolos
tournament-pause = { $pause ->
    [of-5m] Jeda 5 menit antarbabak
    [of-15m] Jeda 15 menit antarbabak
    [of-1h] Jeda satu jam antarbabak
    [of-1d] Satu babak per hari
   *[of-1w] Satu babak per minggu
}
tournament-resumes = Babak { $round } dari { $rounds } selesai. Babak berikutnya dimulai { $when }.
tournament-pairings = Pasangan
tournament-pairings-of = Babak { $round }
tournament-bye = bye
tournament-rests = istirahat
tournament-board = papan
pairing-forfeit = tidak hadir
pairing-void = tidak dihitung
tournament-decider-game = penentu
tournament-cross-table = Tabel silang poin tiap pemain melawan tiap pemain lainnya.
tournament-bracket = Bagan turnamen, dengan pemain dan poin tiap pertandingan.
tournament-next-picture = Lanjutan gambar
tournament-standings-file = Klasemen, untuk spreadsheet.
tournament-games-file = Semua permainan yang selesai, dalam bentuk notasi.
standing-out = gugur
standing-annulled = tidak dihitung
column = Peringkat
    .round = Babak
    .for = Skor
    .against = Skor lawan
    .name = Nama
    .note = Catatan
    .points = Poin
    .rating = Rating
    .wins = Menang
    .draws = Seri
    .losses = Kalah
tournament-format = { $format ->
    [arena] Arena
    [round-robin] Round robin
    [knockout] Sistem gugur
   *[swiss] Sistem Swiss
}
tournament-rounds = { $rounds } babak
tournament-weekly = Setiap minggu
tournament-starts = Mulai { $time } ({ $when }).
tournament-understood = Waktu mulai yang kutangkap: { $time }, menurut jammu sendiri. Aku membaca waktu dalam zona { $zone }. Jika salah, batalkan turnamen dan isi `zone`.

# What may be typed in `starts` and `pace`, between commas. Case and accents do not matter. A
# weekday's first name is the one shown, and those after a semicolon mean that day of every week.
# `zone` has the words beside a place's name. Each word of `pace-live`, `pace-whole` and `pace-days`
# must be here. No phrase may mean one thing here and another in another language.
time-words =
    .in = dalam, lagi
    .and = dan
    .one = satu
    .now = sekarang
    .half-hour = setengah jam
    .seconds = detik
    .minutes = menit, mnt
    .hours = jam
    .days = hari, sehari
    .weeks = minggu, pekan, seminggu
    .a-move = per langkah, /langkah, per giliran, tiap langkah
    .a-player = per pemain, tiap pemain
    .plus = plus, tambah
    .ignored = pada, tanggal, tgl, ini
    .yesterday = kemarin
    .today = hari ini
    .tonight = malam ini, nanti malam
    .tomorrow = besok
    .in-two-days = lusa
    .next = depan
    .every = setiap, tiap, mingguan, setiap pekan, tiap pekan, setiap minggu hari, tiap minggu hari, setiap minggu pada
    .at = jam, pukul, pkl
    .o-clock = tepat
    .morning = pagi
    .around-noon = tengah hari
    .afternoon = siang, sore
    .evening = malam
    .noon = tepat tengah hari
    .midnight = tengah malam
    .zone = di, waktu
    .weekdays =
        Senin
        Selasa
        Rabu
        Kamis
        Jumat, Jum'at
        Sabtu
        Minggu, Ahad
    .months =
        Januari
        Februari
        Maret
        April
        Mei
        Juni
        Juli
        Agustus
        September
        Oktober, Okt
        November
        Desember, Des

tournament-entrants = { $players ->
    [0] Belum ada peserta.
   *[other] Peserta ({ $players }): { $names }
}
tournament-round = Babak { $round } dari { $rounds }. Permainan yang belum selesai: { $games }.
tournament-ended = { $why ->
    [exhausted] Turnamen berakhir lebih awal, setelah babak { $round }: babak baru tak bisa disusun tanpa tanding ulang atau bye kedua.
    [too-few] Turnamen batal karena pesertanya kurang dari dua.
    [cancelled] Turnamen dibatalkan penyelenggara.
    [unreachable] Turnamen terhenti karena aku tak bisa lagi mengirim pesan di channel turnamen.
   *[finished] Turnamen selesai. Inilah klasemen akhirnya.
}
tournament-deserted = Turnamen berakhir lebih awal, setelah babak { $round }, karena pesertanya tinggal kurang dari dua.
tournament-unplayed = Turnamen selesai tanpa juara.
tournament-series-over = Setelah { $weeks } minggu berturut-turut seperti itu, turnamen tidak diulang lagi.
tournament-left = Kamu sudah keluar. Permainanmu yang telah dimulai tetap berjalan. Tekan Gabung untuk kembali selama masih ada permainan.
tournament-cancelled = Turnamen dibatalkan.
tournament-game = { $games ->
    [1] { $name }, babak { $round }
   *[other] { $name }, babak { $round }, permainan { $game } dari { $games }
}
standing = **{ $points }** · { $buchholz } · { $berger }
standing-gone = { $presence ->
    [paused] jeda
    [removed] dikeluarkan
    [no-show] tidak hadir
   *[left] keluar
}
standings-key = Poin · Buchholz · Sonneborn–Berger
tie-breaks-key = Buchholz menjumlahkan poin para lawan. Sonneborn–Berger lebih dulu mengalikan poin tiap lawan dengan skor melawannya.
unplayed-key = Bye tidak menambah keduanya, dan WO dihitung sebagai permainan.
round-played = Babak { $round }: { $score } melawan { $opponent } (poin: { $points })
round-bye = Babak { $round }: { $score } dari bye
next-not-entered = Kamu tidak ikut turnamen ini.
next-start = Kamu sudah terdaftar. Aku akan memanggilmu saat papanmu siap.
next-playing = Permainanmu melawan { $opponent } sedang berjalan.
next-bye = Kamu mendapat bye di babak ini, yang dihitung sebagai kemenangan.
next-round = Kamu main di babak berikutnya. Aku akan memanggilmu saat papanmu siap.
next-rest = Kamu istirahat di babak { $round }. Aku akan memanggilmu saat papan berikutnya siap.
next-end = Permainanmu sudah selesai. Podium tampil setelah semua peserta selesai.
next-left = Kamu tidak dipasangkan lagi. Tekan Gabung untuk kembali.
next-free = Kamu sudah masuk. Begitu ada yang bebas, kupasangkan dan kuberi tahu.
next-paused = Kamu sedang jeda, dan poinmu tetap. Permainan yang sudah mulai tetap berjalan. Ikut lagi untuk kembali.
next-queued = Discord menerima sekitar satu papan per detik, dan papanmu antre di belakang { $boards }. Jammu juga menunggu.
pause = Jeda
arena-terms = { $minutes } menit; menang 2 poin dan seri 1, dua kali lipat setelah dua kemenangan beruntun
arena-on = Ikut kapan saja. Berakhir { $when }. Permainan berjalan: { $games }.
arena-over = Waktu habis. Permainan yang masih berjalan tidak dihitung di sini.
arena-late = Arena sudah berakhir, jadi permainan ini tidak dihitung di sana.
missed = Kamu melewatkan satu permainan, jadi kamu keluar sampai menekan **Gabung**.
missed-last = Kamu melewatkan satu permainan, dan tidak ada lagi yang tersisa.
podium = { $winners ->
    [1] **{ $names }** juara!
   *[other] **{ $names }** menjadi juara bersama!
}
podium-description = Podium dengan tiga peringkat teratas.
honours = Turnamen: { $played } kali ikut, { $won } kali juara
honour = { $name }, { $date }: peringkat { $place } dari { $players }
join = Gabung
leave = Keluar
start-now = Mulai sekarang
start-now-question = Mulai sekarang? Jadwal mulainya { $when }. Peserta sejauh ini: { $players }.
start-now-yes = Ya, mulai
tournament-started = Turnamen sudah dimulai.
whole-table = Klasemen lengkap
check-tie-breaks = Cek tie-break pemain
other-tournaments = Turnamen lain
cancel-tournament = Batalkan turnamen
cancel-tournament-question = Batalkan turnamen ini? Tidak akan ada permainan baru maupun podium, dan turnamen tidak diulang. Permainan yang sudah dimulai tetap berjalan.
cancel-tournament-yes = Ya, batalkan
keep-tournament = Tetap adakan
tournament-remove = Keluarkan pemain
tournament-remove-whom = Siapa yang kukeluarkan?
tournament-remove-question = Keluarkan **{ $name }**? Ia tidak bisa ikut turnamen ini lagi. Permainan yang sudah mulai tetap berjalan. Aku akan memberitahunya lewat ping.
tournament-remove-yes = Ya, keluarkan
tournament-removed = **{ $name }** dikeluarkan dari turnamen ini.

## The leaderboard

leaderboard = Papan peringkat
month-title = Hasil bulan ini
season = Musim { $season }
all-games = Semua permainan
my-place = Peringkatku
this-month = Bulan ini
ratings = Rating
previous = Sebelumnya
next = Berikutnya
leaderboard-empty = Belum ada permainan rating. Mulai dengan { $command }.
leaderboard-own = Kamu: { $line }
leaderboard-join = Selesaikan satu permainan rating untuk masuk daftar ini.
leaderboard-live = Terus diperbarui
leaderboard-posted = Aku mengirim papan peringkat di sini, dan akan terus memperbaruinya. Hapus pesannya untuk menghentikan itu.
record-key = Menang–seri–kalah
record-all-games = Semua musim, termasuk permainan tanpa rating
record-rated-games = Hanya permainan dengan rating
provisional = sementara
provisional-key = Sementara hingga { $games } permainan
provisional-key-pool = Sementara hingga { $opponents } lawan berbeda
page-of = Halaman { $page } dari { $pages }
points = { $points } poin

## Profiles and history

profile-ranked = Rating **{ $rating }**, peringkat **{ $rank }** dari { $players }
profile-provisional = Rating **{ $rating }** (sementara), peringkat **{ $rank }** dari { $players }
profile-idle = Rating **{ $rating }**, tanpa peringkat hingga permainan rating berikutnya
profile-unrated = Belum ada rating di sini musim ini. Mulai bermain dengan { $command }.
streak-won = { $games ->
    [1] Rentetan: menang di permainan terakhir
   *[other] Rentetan: menang di { $games } permainan terakhir
}
streak-drew = { $games ->
    [1] Rentetan: seri di permainan terakhir
   *[other] Rentetan: seri di { $games } permainan terakhir
}
streak-lost = { $games ->
    [1] Rentetan: kalah di permainan terakhir
   *[other] Rentetan: kalah di { $games } permainan terakhir
}
against-you = Melawanmu
against-computer = Melawan komputer
ladder-next = Level berikutnya: { $level }
ladder-play = Lawan { $computer }
ladder-suggestion = Level komputer berikutnya: **{ $level }**.
ladder-beaten = Level tertinggi dikalahkan
ladder-key = ⭐ tanpa petunjuk atau mengurungkan langkah
rated-games = { $games } permainan rating
rating-chart = Grafik rating selama { rated-games }: tertinggi { $best }, dan sekarang { $rating }.
history-title = Permainan selesai, halaman { $page }
history-empty = Belum ada permainan yang selesai di sini.
history-game = { $outcome ->
    [win] Menang atas { $opponent }
    [draw] Seri dengan { $opponent }
    [loss] Kalah dari { $opponent }
    [walkover] Menang WO atas { $opponent }
    [forfeit] Kalah WO dari { $opponent }
    [void] Dianulir, melawan { $opponent }
   *[none] Dihentikan, melawan { $opponent }
}
open-a-game = Buka permainan
newer = Lebih baru
older = Lebih lama
download = Unduh

## The games

game-mancala = Mancala
    .blurb = enam lubang, bisa jalan lagi dan menembak
game-azigo = Azigo
    .blurb = permainan Igbo: dua puluh lubang, dengan cadangan
game-kalah = Kalaha
    .blurb = "capture" di game ponsel: perlu biji di seberang
game-oware = Oware
    .blurb = permainan Akan: tembak lubang berisi dua atau tiga
game-avalanche = Longsor
    .blurb = terus sebar sampai biji jatuh di lubang kosong (tanpa rating)
game-long = Panjang
    .blurb = Mancala dengan dua puluh lubang
game-mangala = Mangala
    .blurb = permainan Turki: tembak jumlah genap
game-congkak = Congklak
    .blurb = alias dakon, dari Asia Tenggara: tujuh lubang, berantai (tanpa rating)
game-ayoayo = Ayoayo
    .blurb = permainan berantai Yoruba: tembak dari lubang kosong
game-togyzkumalak = Togyzkumalak
    .blurb = permainan Kazakh dan Kirgiz: sembilan lubang dan tuzdik
game-bestemshe = Bestemshe
    .blurb = Togyzkumalak kecil: lima lubang, tanpa tuzdik
game-bohnenspiel = Bohnenspiel
    .blurb = permainan kacang Jerman: tembak lubang berisi dua, empat, atau enam
game-al-manqala = Al-manqala
    .blurb = dari Palestina dan Suriah: tembak lubang berisi dua atau empat
game-vai-lung-thlan = Vai Lung Thlan
    .blurb = permainan Mizo: sebar searah jarum jam, tembak biji tunggal
game-nam-nam = Nam-nam
    .blurb = permainan berantai Akan: kumpulkan empat-empat
game-hoyito = Hoyito
    .blurb = permainan berantai Dominika: buat empat-empat (tanpa rating)
game-endodoi = Endodoi
    .blurb = permainan berantai Maasai dengan delapan lubang
game-pallanguzhi = Pallanguzhi
    .blurb = permainan Tamil: tembak lubang setelah lubang kosong
region = { $region ->
    [africa] Afrika
    [asia] Asia
    [west] Eropa dan Amerika
   *[familiar] Klasik
}
as-written = sesuai yang kamu tulis
setting-row = Awal tak merata
    .meaning = tiap baris dimulai dengan { $value }

setting-bowls = Lubang per baris
    .meaning = { $value } lubang per sisi
setting-seeds = Biji per lubang
    .meaning = { $value } biji di tiap lubang
setting-moves = Batas langkah
    .meaning = { $value } langkah per pemain
setting-heap = Biji per lubang penuh
    .meaning = { $value } biji di tiap lubang penuh
setting-reserve = Cadangan awal
    .meaning = cadangan awal { $value } biji
setting-takes = Jumlah yang ditembak
    .meaning = tembak jika lubang di seberang berisi { $counts }
setting-capture = Tembakan lewat lubang kosong
    .meaning = { $value ->
        [always] menembak tidak perlu biji di seberang
        [opposite] menembak perlu biji di lubang seberang
        [beyond] tembak lubang setelah lubang kosong
       *[never] tanpa tembakan lewat lubang kosong
    }
setting-extra-turn =
    .meaning = { $value ->
        [on] berhenti di lumbung sendiri berarti jalan lagi
       *[off] tanpa langkah tambahan
    }
setting-relay = Sebaran berantai
    .meaning = { $value ->
        [on] jika biji terakhir jatuh di lubang berisi, isinya disebar lagi
        [next] sebaran berlanjut dari lubang setelah biji terakhir
       *[off] langkah berhenti di biji terakhir
    }
setting-tuzdik =
    .meaning = { $value ->
        [on] tiga biji bisa membuat tuzdik
       *[off] tanpa tuzdik
    }
setting-leftovers = Sisa biji
    .meaning = { $value ->
        [owner] sisa biji untuk pemilik barisnya
        [last-four] empat biji terakhir untuk yang terakhir mendapat biji
       *[other] sisa biji untuk pemain yang kehabisan
    }
setting-direction =
    .meaning = { $value ->
        [clockwise] sebar searah jarum jam
       *[counter-clockwise] sebar berlawanan arah jarum jam
    }
setting-start-bowl = Lubang asal
    .meaning = { $value ->
        [skipped] jika berputar penuh, lubang asal dilewati
        [keeps-one] satu biji ditinggal
       *[sown] semua biji diambil
    }
setting-large-bowl =
    .meaning = { $value ->
        [skipped] lumbung tidak diisi saat menyebar
       *[sown] lumbungmu diisi saat menyebar
    }
setting-fours = Empat biji saat menyebar
    .meaning = { $value ->
        [owner] isi lubang yang menjadi empat untuk pemilik barisnya
        [mover] isi lubang yang menjadi empat untuk penyebarnya
       *[off] isi lubang yang menjadi empat tetap di tempat
    }
setting-count = Tembakan menurut jumlah
    .meaning = { $value ->
        [off] tanpa tembakan menurut jumlah
        [even] tembak jumlah genap
       *[other] tembak jika biji terakhir membuat isi lubang menjadi { $counts }
    }
setting-count-in =
    .meaning = { $value ->
        [both] tembakan itu berlaku di kedua baris
       *[theirs] tembakan itu hanya berlaku di baris lawan
    }
setting-chain =
    .meaning = { $value ->
        [on] tembakan berlanjut ke lubang-lubang lain
       *[off] tembakan tidak berlanjut
    }
setting-empty-row = Baris kosong
    .meaning = { $value ->
        [waits] permainan berakhir saat pemain yang mendapat giliran tak punya biji
        [passes] pemain yang barisnya kosong dilewati
        [fed] baris kosong harus diberi biji
        [spared] baris kosong harus diberi biji, dan tembakan tak boleh mengosongkan baris
       *[ends] baris kosong mengakhiri permainan
    }

brief-unlike = Bedanya dari { $game }: { $settings }.
rules-changed = { $rules } aturan diubah

start-even = Tiap pemain punya sebaris { $bowls } lubang, masing-masing berisi { $seeds } biji, dan satu lumbung kosong di ujungnya.
start-azigo = Tiap pemain punya sebaris { $bowls } lubang, diawali { $full } lubang berisi { $heap } biji, lalu satu lubang berisi satu biji. Tiap lumbung adalah **cadangan** berisi { $reserve } biji.
start-uneven = Tiap pemain punya sebaris lubang berisi { $counts } biji menurut urutan sebaran, dan satu lumbung kosong di ujungnya.
start-clockwise = Emas jalan lebih dulu. Baris bawah menyebar ke kiri; baris atas menyebar ke kanan.

## The parts of a game, one sentence each, for the rules page and the lessons

rule-lift = **Sebar.** Ambil semua biji dari salah satu lubangmu, lalu jatuhkan satu di tiap lubang berikutnya, di kedua baris.
rule-keep-one = **Sebar.** Jika lubang pilihanmu berisi beberapa biji, satu ditinggal; biji tunggal tetap maju. Jatuhkan satu di tiap lubang berikutnya, di kedua baris.
rule-store-sown = **Lumbungmu** mendapat satu biji saat kamu melaluinya. Lumbung lawan dilewati.
rule-store-skipped = Tak ada biji yang disebar ke **lumbung**. Lumbung hanya menampung hasil tembakan.
rule-skip-start = Jika **berputar penuh**, lubang asalnya dilewati.
rule-relay-on = **Berantai.** Jika biji terakhir jatuh di lubang kecil yang sudah berisi, di baris mana pun, ambil isinya dengan cara yang sama dan terus sebar.
rule-relay-next = **Berantai.** Jika tepat setelah biji terakhir ada lubang kecil yang berisi, ambil isinya dengan cara yang sama dan terus sebar.
rule-relay-count = Tembakan karena jumlah mengakhiri sebaran berantai.
rule-relay-tuzdik = Tuzdik baru mengakhiri sebaran berantai.
rule-laps = Sebaran berantai berhenti setelah 500 putaran, tanpa menembak apa pun.
rule-go-again = **Jalan lagi** jika biji terakhir jatuh di lumbungmu.
rule-fours-owner = **Empat biji.** Jika biji mana pun yang jatuh membuat lubang berisi tepat empat, isinya langsung menjadi milik pemilik barisnya.
rule-fours-mover = **Empat biji.** Jika biji mana pun yang jatuh membuat lubang berisi tepat empat, isinya langsung menjadi milikmu, di baris mana pun.
rule-fours-count = Jika biji terakhir menembak karena jumlah, itu didahulukan.
rule-capture-always = **Tembak.** Jika biji terakhir jatuh di lubang kosong di barismu, biji itu masuk ke lumbungmu bersama semua biji di seberangnya. Jika seberangnya kosong pun, biji itu tetap masuk.
rule-capture-opposite = **Tembak.** Jika biji terakhir jatuh di lubang kosong di barismu dan ada biji di seberangnya, semuanya masuk ke lumbungmu, termasuk biji itu. Jika seberangnya kosong, biji itu tetap di tempat.
rule-capture-beyond = **Tembak.** Jika lubang kecil setelah biji terakhirmu kosong, ambil isi lubang kecil sesudahnya.
rule-capture-relay = Ini hanya berlaku di tempat sebaran berantai berhenti.
rule-count-theirs = **Tembak.** Jika biji terakhir membuat isi lubang di baris lawan menjadi { $counts }, ambil isi lubang itu.
rule-count-both = **Tembak.** Jika biji terakhir membuat isi lubang di baris mana pun menjadi { $counts }, ambil isi lubang itu.
even-number = genap
rule-chain-back = **Beruntun.** Tembakan menurut jumlah juga mengambil lubang-lubang tepat sebelumnya, selama syarat yang sama terpenuhi.
rule-chain-on = **Beruntun.** Tembakan setelah lubang kosong berlanjut selama lubang kosong diikuti lubang berisi.
rule-tuzdik = **Tuzdik.** Jika biji terakhir membuat lubang di baris lawan berisi tiga, ambil ketiganya, dan lubang itu menjadi tuzdikmu, ditandai X. Ini tidak berlaku jika kamu sudah punya tuzdik, jika itu lubang terakhir di baris, atau jika tuzdik lawan bernomor sama.
rule-toll = Setiap biji yang jatuh di tuzdik masuk ke lumbung pemilik tuzdik itu, siapa pun yang menyebarnya.
rule-no-captures = **Tidak ada tembakan**.
rule-feed = **Beri biji.** Jika baris lawan kosong, langkahmu harus meninggalkan biji di sana.
rule-spare = Biji terakhir yang akan menembak habis biji lawan **tidak mendapat apa-apa**.
rule-spare-fours = Empat biji tetap diambil.
rule-pass = Pemain yang barisnya kosong **dilewati** sampai punya biji lagi.
rule-end-either = **Selesai** begitu salah satu baris kosong.
rule-end-both = **Selesai** saat kedua baris kosong.
rule-end-stuck = **Selesai** saat pemain yang mendapat giliran tak bisa jalan.
rule-end-early = Permainan juga berakhir saat satu lumbung berisi lebih dari separuh biji, atau posisi berulang.
rule-end-third = Jika ada baris kosong, baru pada kali ketiga.
rule-sweep-owner = Tiap pemain menyapu barisnya sendiri, dan lumbung dengan isi terbanyak menang.
rule-sweep-other = Pemain yang barisnya kosong menyapu baris lawan; jika tak ada yang kosong, tiap pemain menyapu barisnya sendiri. Lumbung dengan isi terbanyak menang.
rule-last-four = Jika suatu langkah menyisakan **empat biji atau kurang** di kedua baris, sisanya untuk yang terakhir mendapat biji di langkah itu, atau jika tak ada, untuk yang melangkah.
start-directions = Emas jalan lebih dulu. Baris bawah menyebar ke kanan; baris atas menyebar ke kiri.

azigo-sow = **Sebar** hanya di barismu sendiri, satu biji per lubang, berputar dari lubang terakhir ke lubang pertama. Jika ada beberapa biji, satu ditinggal; biji tunggal maju satu lubang.
azigo-reserve = Atau sebar dari **cadangan**: berapa pun bijinya, mulai dari lubang pertama barismu.
azigo-capture = **Tembak.** Jika lubang di seberang biji terakhirmu berisi { $counts }, isinya masuk ke cadanganmu.
azigo-run = Begitu juga lubang-lubang sebelumnya, mundur dari arah sebaranmu dan berputar di ujung baris, sampai ada yang jumlahnya lain.
azigo-no-seeds = Jika pada giliranmu tak ada biji di baris maupun cadanganmu, kamu kalah.
azigo-finish = **Selesai.** Setelah masing-masing { moves }, pemilik biji terbanyak di baris dan cadangan menang.

print = Cetak
print-ready = **{ $game }**: papan untuk biji sungguhan, beserta aturannya. Cetak di kertas A4 atau Letter, satu sisi saja.
print-start = Isi tiap lubang dengan biji sebanyak angka di dalamnya, lalu sebar mengikuti arah panah.
print-way-back = Garis titik-titik mengarah dari lubang terakhir suatu baris kembali ke lubang pertamanya.
print-first = Sisi ini jalan lebih dulu
print-second = Sisi ini jalan kedua
print-sheet = Lembar { $number } dari { $sheets }
print-tape-to = Gunting di garis ini, lalu rekatkan ke lembar { $number }
print-covered-by = Lembar { $number } ditempel di sini
print-joining = Cetak semua lembar papan dengan skala yang sama. Mulai lembar kedua, gunting di garis putus-putus sebelah kiri, letakkan di atas lembar sebelumnya hingga belahan wajiknya bertemu, lalu rekatkan dengan selotip.
origin-azigo = Azigo adalah permainan suku Igbo dari Nigeria. Aturan ini dicatat di Aro Chuku; kota lain punya aturan lain. Ada dua perbedaan dari tradisi: langkahnya dibatasi, dan cadangan diperlihatkan, bukan disembunyikan.

origin-oware = Oware berasal dari suku Akan di Ghana. Ini versi abapa.
origin-mangala = Mangala adalah permainan turnamen di Turki. Namanya berasal dari zaman Utsmaniyah, dan aturan ini dari tahun 2009. Satu laga turnamen terdiri atas lima permainan; di sini tiap permainan dihitung sendiri.
origin-congkak = Congklak dimainkan di seluruh kepulauan Asia Tenggara, juga dengan nama Dakon, Congkak, dan Sungka. Ada tiga perbedaan dari tradisi: biasanya biji disebar searah jarum jam, kedua pemain sering mulai bersamaan, dan ada babak lanjutan dengan lubang hangus. Karena mulai sendirian, pemain pertama bisa menang sebelum lawannya jalan, jadi permainan ini tanpa rating.
origin-ayoayo = Ayoayo adalah permainan suku Yoruba dari Nigeria. Adapun ayò ọlọ́pọ́n, yang lebih dikenal, adalah Oware. Batas 500 putaran dan akhir karena posisi berulang adalah tambahan kami, agar setiap langkah dan permainan pasti berakhir.

origin-togyzkumalak = Togyzkumalak adalah permainan Kazakh dan Kirgiz, yang di Kirgizstan disebut Toguz korgool. Akhir karena posisi berulang adalah tambahan kami, agar setiap permainan pasti berakhir. Kami juga menyapu baris setelah ada yang meraih lebih dari separuh biji; ini tak pernah mengubah pemenang.
origin-bestemshe = Bestemshe adalah versi kecil Togyzkumalak dari bangsa Kazakh. Akhir karena posisi berulang adalah tambahan kami, agar setiap permainan pasti berakhir. Kami juga menyapu baris setelah ada yang meraih lebih dari separuh biji; ini tak pernah mengubah pemenang.
also-called = Disebut juga { $names }.
origin-bohnenspiel = Bohnenspiel dahulu dimainkan orang Jerman di Baltik dan Prusia, dan diuraikan oleh Jahn pada 1923. Akhir karena posisi berulang adalah tambahan kami.
origin-al-manqala = Al-manqala berasal dari Palestina dan Suriah. Menurut tradisi, biji yang berputar tanpa akhir dibagi dua; di sini biji itu disapu. Pemain yang barisnya kosong karena tembakan juga menyapu; ini tafsiran kami.
origin-vai-lung-thlan = Vai Lung Thlan adalah permainan suku Mizo dari India, diuraikan oleh Shakespear pada 1912. Aturan selesai lebih awal adalah tambahan kami.
origin-nam-nam = Nam-nam berasal dari suku Akan di Ghana. Menurut tradisi, ada beberapa babak untuk memperebutkan lubang; di sini hanya satu. Batas putaran dan aturan selesai lebih awal adalah tambahan kami.
origin-hoyito = Hoyito berasal dari Republik Dominika. Permainan ini juga dimainkan dalam beberapa babak; di sini hanya satu. Batas putaran dan aturan selesai lebih awal adalah tambahan kami. Pemain kedua lebih sering menang, jadi permainan ini tanpa rating.
origin-endodoi = Endodoi adalah permainan suku Maasai, dengan ukuran papan yang beragam. Batas putaran dan aturan selesai lebih awal adalah tambahan kami.
origin-pallanguzhi = Pallanguzhi adalah permainan Tamil dengan banyak versi daerah. Menurut tradisi, ada beberapa babak; di sini hanya satu, dengan enam biji seperti yang dicatat Durai pada 1928. Batas putaran dan aturan selesai lebih awal adalah tambahan kami.

## House rules

house-rules = Aturan khusus
workshop-advice = Jawab mana saja dari empat pertanyaan ini. Tekan Simpan untuk menamai aturan ini bagi seluruh server.
workshop-changed = Aturan ini berbeda dari yang tersimpan sebagai **{ $name }**.
workshop-known = Ini aturan **{ $game }**.
workshop-code = Di server mana pun, isi `rules` dengan { $code }
workshop-board = Papan
    .question = Seperti apa papannya?
workshop-sowing = Menyebar
    .question = Bagaimana biji disebar?
workshop-capturing = Menembak
    .question = Bagaimana biji ditembak?
workshop-end = Akhir permainan
    .question = Bagaimana permainan berakhir?
workshop-more = Perubahan lain
workshop-row-field = Biji di tiap lubang, misalnya 1,2,3,4,5,6
workshop-try = Coba
workshop-copy = Salin ke bengkelku
workshop-author = Oleh **{ $name }**
workshop-save-changes = Simpan perubahan
workshop-save-new = Simpan sebagai baru
workshop-remove-question = Hapus **{ $name }** dari server ini? Permainan yang memakai aturan itu tetap memakainya.
workshop-remove-yes = Ya, hapus
fair = Adilkah?
fair-played = **Perkiraan**, dari { $games } permainan antara komputer yang setara: pemain pertama meraih skor **{ $score }%**, satu permainan biasanya perlu { moves }, dan { $draws }% berakhir seri.
fair-proven = { $winner ->
    [first] **Terbukti:** dengan permainan terbaik, pemain pertama menang selisih { $seeds }.
    [second] **Terbukti:** dengan permainan terbaik, pemain kedua menang selisih { $seeds }.
   *[nobody] **Terbukti:** dengan permainan terbaik, hasilnya seri.
}
fair-differs = Orang membuat kesalahan, seperti komputer itu, jadi permainanmu akan lebih mirip perkiraan daripada permainan terbaik.
fair-verdict = { $verdict ->
    [endless] Permainannya terlalu panjang untuk dicoba dalam beberapa detik.
    [over-at-once] ⚠️ Permainan ini hampir langsung selesai.
    [never-scores] ⚠️ Tak pernah ada yang mendapat biji sebelum baris disapu.
    [first] ⚠️ Dalam praktik, pemain pertama lebih diuntungkan.
    [second] ⚠️ Dalam praktik, pemain kedua lebih diuntungkan.
    [dull] ⚠️ Seimbang, tetapi membosankan: kebanyakan permainan seri atau cepat selesai.
   *[fair] ✅ Kedua pihak punya peluang yang adil.
}
fair-nearby = Dengan satu perubahan, pemain pertama meraih skor { $score }%: { $change }.
fair-no-nearby = Aku tak menemukan perubahan tunggal yang bisa memperbaikinya.
fair-use = Terapkan perubahan itu
workshop-saved-by = Disimpan oleh **{ $name }**. Isikan namanya di `rules` saat menantang.
workshop-removed = **{ $name }** sudah dihapus. Permainan yang memakai aturan itu tetap memakainya.
refusal-rules-removed = Aturan itu sudah dihapus.
workshop-presets = Pilih permainan dasar
workshop-saved = Tersimpan di server ini
save = Simpan
save-form = Simpan aturan ini
save-form-field = Nama aturan
remove = Hapus
challenge-anyone = Tantang siapa saja

## Lessons

learners-friend = Teman
exercise-heading = { $game }, { $number } dari { $exercises }: { $title }
exercise-did = { $fell ->
    [own] Kamu menyebar { $sowing }, dan biji terakhir jatuh di lubang { $bowl } milikmu.
    [across] Kamu menyebar { $sowing }, dan biji terakhir jatuh di lubang { $bowl } baris lawan.
   *[store] Kamu menyebar { $sowing }, dan biji terakhir jatuh di lumbungmu.
}
exercise-captured = { $fell ->
    [own] Kamu menyebar { $sowing }, biji terakhir jatuh di lubang { $bowl } milikmu, dan kamu menembak { $seeds } biji.
   *[across] Kamu menyebar { $sowing }, biji terakhir jatuh di lubang { $bowl } baris lawan, dan kamu menembak { $seeds } biji.
}
exercise-wrong = Bukan yang itu. Ayo coba lagi.
lesson-bao-notation = Langkah ditulis dengan lubangnya dan sebuah panah. Bintang berarti langkah itu tidak menangkap apa pun.
lesson-welcome = Yang mengumpulkan biji terbanyak di lumbungnya menang. Lumbungmu ada di samping namamu.
lesson-side = { $row ->
    [top] Kamu memegang baris atas, yang menyebar ke kiri.
    [top-clockwise] Kamu memegang baris atas, yang menyebar ke kanan.
    [bottom-clockwise] Kamu memegang baris bawah, yang menyebar ke kiri.
   *[bottom] Kamu memegang baris bawah, yang menyebar ke kanan.
}
lesson-other = Pelajari permainan lain
lesson-title = { $topic ->
    [sow] Menyebar
    [large-bowl] Berputar
    [full-lap] Berputar penuh
    [relay] Berantai
    [go-again] Jalan lagi
    [fours] Empat biji
    [capture] Menembak
    [count] Menembak menurut jumlah
    [run] Menembak beruntun
    [tuzdik] Membuat tuzdik
    [toll] Mengisi tuzdik
    [feed] Memberi biji
    [spare] Mengampuni
    [pass] Lewat
    [last-four] Empat biji terakhir
   *[finish] Selesai dan hitung
}
lesson-goal = { $topic ->
    [sow] **Tekan { $bowl }.**
    [large-bowl] **Sebar satu-satunya lubang yang bijinya sampai ke baris lawan.**
    [full-lap] **Sebar satu-satunya lubang yang bijinya berputar penuh.**
    [relay] **Cari langkah yang memulai sebaran berantai.**
    [go-again] **Cari lubang yang bijinya pas sampai di lumbungmu.**
    [fours] **Cari langkah yang membuat lubang berisi empat.**
    [capture] **Cari langkah yang menembak dengan cara ini.**
    [count] **Cari langkah yang menembak dengan cara ini.**
    [run] **Cari langkah yang menembak beruntun.**
    [tuzdik] **Cari langkah yang membuat tuzdik.**
    [toll] **Jatuhkan satu biji di tuzdikmu.**
    [feed] **Mainkan satu-satunya langkah yang bisa.**
    [spare] **Cari langkah yang akan menembak habis semuanya, lalu lihat hasilnya.**
    [pass] **Cari langkah yang membuat giliran temanmu dilewati.**
    [last-four] **Cari langkah yang menyisakan biji sesedikit itu.**
   *[finish] **Cari langkah yang mengakhiri permainan dan memenangkannya.**
}
course-done = Kamu sudah siap. Coba `/mancala computer`, atau tantang teman dengan `/mancala challenge`.
course-short = Untuk permainan pertama, coba versi singkat: { $settings }.
course-play-short = Main versi singkat
course-variants = Pelajaran memakai papan kecil tersendiri. Tombol Aturan di tiap papan memuat ukuran dan batas permainannya.
try-again = Coba lagi

lesson-azigo-sow = Menyebar
    .task = Pelajaran ini memakai delapan lubang per sisi. Kamu memegang baris bawah dan menyebar ke kanan. Satu biji ditinggal, kecuali jika hanya ada satu. **Tekan A.**
    .praise = Satu biji ditinggal, dan empat jatuh di B, C, D, dan E.
lesson-azigo-round = Berputar
    .task = Kamu hanya menyebar di barismu sendiri. Setelah lubang terakhir, kembali ke lubang pertama. **Sebar lubang yang bijinya berputar ke A.**
    .praise = Bijinya jatuh di H, A, dan B. Tak ada yang pindah ke baris lawan.
lesson-azigo-capture = Menembak
    .task = **Tembak biji di E.**
    .praise = Biji yang ditembak masuk ke cadanganmu, yaitu lumbung di samping namamu.
lesson-azigo-reserve = Cadangan
    .task = Kini kamu memegang baris atas, yang berawal di H dan menyebar ke kiri. Kamu boleh menyebar berapa pun biji dari cadanganmu, mulai dari lubang pertama itu. **Tekan Cadangan, lalu sebar secukupnya untuk menembak biji di E.**
    .praise = Empat biji: H, G, F, E. Biji di seberang jadi milikmu.
lesson-azigo-finish = Selesai
    .task = Kamu kembali memegang baris bawah. Pemain yang tak punya biji di baris maupun cadangan kalah. **Ambil biji-biji terakhir temanmu.**
    .praise = Kamu menang. Namun, permainan biasanya berakhir di batas langkah, dan pemilik biji terbanyak di baris dan cadangan menang.

## Settings

settings-title = Pengaturanmu
settings-board = Papan: { $state }
settings-notifications = Notifikasi: { $state }
settings-still = gambar diam
settings-everywhere = Ini berlaku di semua server. Gayamu dipakai di papanmu sendiri, atau di papan bersama jika kamu tidak punya.
state-on = aktif
state-off = nonaktif
switch-reminders = Pengingat
    .about = pesan saat permainan bertempo lambat menunggumu, atau sudah selesai
switch-turn-pings = Ping giliran
    .about = pesan begitu giliranmu tiba
switch-text-board = Papan teks
    .about = jumlah biji ditulis sebagai teks di samping gambar, di permainanmu
switch-turn-board = Putar papan
    .about = saat melawan orang, pemain yang mendapat giliran ada di baris bawah
switch-data-saver = Hemat data
    .about = permainanmu hanya memakai teks, tanpa gambar
switch-moving-board = Papan bergerak
    .about = giliran disebar biji demi biji, kecuali ada jam untuk seluruh permainan
switch-dms = Papan lewat DM
    .about = setiap giliran permainan lambat datang sebagai papanmu sendiri
dms-offer = Lain kali, mau setiap giliran dikirim kepadamu? Datangnya lewat DM, di papan dari sisimu. Aku hanya bertanya sekali; pilihannya juga ada di `/mancala settings`.
dms-hello = Giliranmu di permainan lambat akan datang ke sini. `/mancala settings` menghentikannya.
dms-stopped = { $you }, aku tidak bisa mengirim DM tentang permainanmu melawan **{ $opponent }**, jadi papan lewat DM kini mati.
refusal-dms-closed = Aku tidak bisa mengirim DM, jadi papanmu tetap di salurannya. Izinkan pesan langsung dari server tempat kita berdua berada, di pengaturan privasinya, lalu coba lagi.
refusal-dm-failed = Discord sedang tidak menerima DM dariku, jadi tidak ada yang berubah. Coba lagi semenit lagi.
refusal-pool-off = Pengelola bot ini mematikan pencarian lawan. `/mancala challenge` dan `/mancala computer` tetap bisa dipakai.
refusal-barred = Pengelola bot ini melarangmu masuk alun-alun. Cara menghubunginya ada di `/mancala help`.
refusal-pool-dms-closed = Aku tidak bisa mengirim DM, padahal papanmu akan dikirim ke sana, jadi aku tidak mencari. Izinkan pesan langsung dari server tempat kita berdua berada, di pengaturan privasinya, lalu coba lagi.
refusal-not-rated = Alun-alun hanya untuk permainan rating, dan yang itu tanpa rating. `/mancala challenge` bisa untuk semuanya.
refusal-pool-private = Permainan dari alun-alun tidak pernah dikirim ke saluran.
refusal-avoided = Kamu sudah meminta agar tak pernah dipasangkan lagi dengannya.
refusal-in-quick-game = Permainan cepatmu masih berjalan. Selesaikan dulu: `/mancala board` menampilkannya.
refusal-rematch-asked = Kamu sudah menawarkan tanding ulang itu. Cari lawan baru dengan `/mancala find`.
my-side = Sisiku
export = Salinan dataku
export-ready = Ini semua yang kusimpan tentangmu. Waktu ditulis dalam detik sejak 1970.
export-part = Permainanmu tidak muat dalam satu berkas. Tekan tombolnya untuk lanjutannya. Waktu ditulis dalam detik sejak 1970.
export-last = Ini berkas terakhir datamu.
export-description = Datamu
forget = Lupakan aku
forget-question =
    Lupakan kamu di semua tempat? Kamu akan menyerah di permainan yang masih berjalan, tantanganmu ditutup, dan ID serta namamu dihapus dari catatanku. Ratingmu ikut hilang. Ini tidak bisa dibatalkan.
    -# Pesan yang sudah ada di Discord tetap di sana. Kalau kamu pernah main di alun-alun, hash ID-mu disimpan bersama permainan itu selama 30 hari, untuk berjaga-jaga jika ada laporan.
forget-yes = Ya, lupakan aku
forget-failed = Aku tidak bisa mengakses catatanku, jadi mungkin baru sebagian yang selesai. Tunggu sebentar, lalu tekan tombolnya lagi.
forgotten-already = Aku sudah tidak mengenalmu, jadi tak ada lagi yang perlu dilupakan.
forgotten = Selesai: kamu menyerah di { $games } permainan, dan aku tidak mengenalmu lagi. Kamu boleh kembali kapan saja sebagai pemain baru.

## Moderation

pairing = { $south } vs { $north }
cancelled = Tombol ini tidak mengubah apa pun.
abort-which = Permainan mana yang kuhentikan? Ini yang terbaru; persempit daftar dengan `player`.
abort-nothing = Tak ada permainan berjalan untuk dihentikan.
abort-question = Hentikan permainan antara **{ $south }** dan **{ $north }**? Permainan berakhir tanpa hasil dan tidak bisa dilanjutkan.
abort-yes = Ya, hentikan
aborted = Permainan dihentikan, tanpa hasil.
void-which = Hasil mana yang kuanulir? Ini yang terbaru; persempit daftar dengan `player`.
void-question = Anulir **{ pairing }**? { $result } Rating musim itu dihitung ulang tanpa hasil ini. Ini tidak bisa dibatalkan.
void-yes = Ya, anulir
void-all = Anulir semua hasilnya
void-all-question = Anulir semua permainan rating dan hasil turnamen **{ $name }**, di semua musim? Rating dan klasemen turnamen dihitung ulang tanpa hasil itu. Ini tidak bisa dibatalkan.
void-all-yes = Ya, anulir semua
voided = { $results } hasil dianulir, dan rating sudah dihitung ulang.
unrank-which = Siapa yang kukeluarkan dari papan peringkat? Ini yang teratas; `player` bisa mencari siapa saja lewat nama atau ID.
pick-a-player = Pilih pemain
unrank-question = Keluarkan **{ $name }** dari papan peringkat? Semua hasil tetap berlaku, dan dia masuk lagi setelah permainan rating berikutnya.
unrank-yes = Ya, keluarkan
unranked = **{ $name }** keluar dari papan peringkat hingga permainan rating berikutnya.
season-question = Akhiri musim { $season }? Semua orang mulai lagi dari 1500, dan daftar lama tetap ada di papan peringkat.
season-yes = Ya, mulai musim baru
season-begun = Musim { $season } sudah dimulai.
default-rules = Aturan standar server ini adalah **{ $game }**.
default-rules-unrated = Aturan standar server ini adalah **{ $game }**. Permainan dengan aturan itu tanpa rating.
erase-question = Hapus permainan di server ini, termasuk yang masih berjalan, beserta rating, musim, aturan tersimpan, dan pemainnya? Ini tidak bisa dibatalkan.
erase-yes = Ya, hapus semuanya
erased = Semua yang kusimpan untuk server ini sudah dihapus.
message-erased = Ini sudah ditutup: moderator menghapus data server ini.

## Help

help =
    ### Mancala bersama teman
    Pilih salah satu lubangmu, lalu bijinya disebar satu per satu mengelilingi papan. Lumbung dengan isi terbanyak menang.
    `/mancala play` permainanmu, tantangan terbuka, permainan baru
    `/mancala learn` pelajaran dua menit
    `/mancala board` bawa permainanmu ke bawah lagi

help-play =
    {"**"}Main**
    `/mancala play` permainanmu, tantangan terbuka, permainan baru
    `/mancala challenge` tantang teman, atau siapa saja
    `/mancala find` cari lawan dari server mana saja
    `/mancala computer` lima level, dari pemula hingga sempurna
    `/mancala crowd` seluruh kanal memilih tiap langkah
    `/mancala board` bawa permainanmu ke bawah lagi
    `/mancala puzzle` teka-teki baru setiap hari
    -# Tekan Lainnya di papan untuk menawarkan seri, minta mengurungkan langkah, atau menyerah.
    .label = Main

help-learn =
    {"**"}Belajar**
    `/mancala learn` pelajaran dua menit
    `/mancala rules` Mancala, Oware, Togyzkumalak, dan lainnya
    `/mancala study` posisi atau permainan, langkah demi langkah
    `/mancala train` kesalahanmu sendiri, sebagai latihan
    `/mancala house-rules` buat aturanmu sendiri
    .label = Belajar

help-climb =
    {"**"}Naik peringkat**
    `/mancala tournament` permainanmu berikutnya, dan klasemen
    `/mancala leaderboard` peringkat server ini
    `/mancala profile` rating dan rekor
    `/mancala history` putar ulang dan ulas permainan lama
    `/mancala settings` bahasa, pengingat, datamu
    .label = Naik peringkat

help-moderator =
    {"**"}Moderasi**
    `/mancala-admin tournament` adakan turnamen otomatis
    `/mancala-admin leaderboard` kirim papan peringkat yang terus diperbarui
    `/mancala-admin puzzle` kirim teka-teki di sini tiap hari
    `/mancala-admin abort` hentikan permainan
    `/mancala-admin void` anulir hasil
    `/mancala-admin unrank` keluarkan pemain dari peringkat
    `/mancala-admin season` mulai musim baru
    `/mancala-admin rules` tetapkan aturan standar server
    `/mancala-admin language` tetapkan bahasa server
    `/mancala-admin erase` hapus data server
    .label = Moderasi

## When something has gone wrong

database-failed = Aku tidak bisa mengakses catatanku, jadi tidak ada yang berubah. Coba sebentar lagi, ya.
broke = Ada masalah di pihakku. Permainanmu aman; coba lagi, ya.
no-files = Discord tidak menerima file dariku di sini. Coba di server lain, atau lewat DM denganku.
was-slow = Maaf membuatmu menunggu. Ini dia.
too-slow-for-a-form = Aku terlambat membuka formulirnya. Tekan lagi, ya.

## Refusals

refusal-unreadable = Aku tidak mengenali itu. `/mancala board` menampilkan permainanmu, dan `/mancala help` menjelaskan sisanya.
refusal-no-such-game = Permainan itu tidak ada di catatanku. Mulai yang baru dengan `/mancala challenge`.
refusal-damaged = Catatan permainan itu rusak, jadi tidak bisa ditampilkan atau dilanjutkan. Mulai yang baru dengan `/mancala challenge`.
refusal-busy = Aku sedang sibuk sekali, dan tidak ada yang berubah. Coba sebentar lagi, ya.
refusal-too-much-at-once = Permintaanmu terlalu banyak sekaligus, jadi yang ini kulewati. Coba lagi setelah yang lain terjawab.
refusal-too-many-files = Aku baru saja mengirimimu banyak berkas besar. Coba lagi beberapa menit lagi.
refusal-in-hand = Sedang kukerjakan. Jawaban untuk tekanan pertamamu segera datang.
refusal-challenged-self = Kamu tidak bisa menantang diri sendiri. Pilih teman, kosongkan `opponent` untuk siapa saja, atau coba `/mancala computer`.
refusal-challenged-bot = Bot lain tidak bisa menekan tombolku. Pilih orang, atau coba `/mancala computer`.
refusal-own-challenge = Ini tantanganmu sendiri. Tunggu jawaban, atau tekan Ubah untuk mengganti atau mencabutnya.
refusal-not-your-challenge = Tantangan ini untuk orang lain. Buat sendiri dengan `/mancala challenge`.
refusal-not-challenger = Hanya penantang yang bisa mencabutnya atau mengubah ketentuannya.
refusal-open-to-all = Tantangan ini terbuka untuk siapa saja, jadi tidak perlu ditolak.
refusal-just-challenged = Kamu baru saja membuat tantangan itu, dan masih terbuka.
refusal-just-started = Kamu baru saja memulai permainan itu. `/mancala board` menampilkannya.
refusal-hidden = Di sini Discord hanya akan menampilkannya kepadamu, jadi orang lain tidak bisa melihatnya. Coba channel tempat kamu boleh mengirim pesan dan memakai aplikasi eksternal, atau DM dengan temanmu.
refusal-too-many-challenges = Kamu sudah mencapai batas { $most } tantangan terbuka. Cabut salah satu dulu.
refusal-too-many-games = Kamu sudah mencapai batas { $most } permainan berjalan. Selesaikan salah satu dulu; daftarnya ada di `/mancala board`.
refusal-challenger-too-busy = Penantang sudah mencapai batas { $most } permainan berjalan. Coba lagi setelah ada yang selesai.
refusal-spectator = Kamu sedang menonton permainan ini. Mulai permainanmu dengan `/mancala challenge`.
refusal-not-your-turn = Belum giliranmu.
refusal-your-move = Sekarang giliranmu, jadi pilih lubang. Itu tanda kamu hadir.
refusal-forfeited = Kamu sudah kalah WO di permainan ini. `/mancala tournament` menunjukkan kelanjutannya.
refusal-moved-on = Permainan sudah berlanjut, jadi tombol ini tidak mengubah apa pun. Papan menunjukkan posisi terkini.
refusal-game-over = Permainan itu sudah selesai.
refusal-game-not-over = Itu hanya untuk permainan yang sudah selesai.
refusal-not-a-number = "{ $typed }" bukan jumlah biji. Tulis dengan angka, misalnya 3.
refusal-no-open-games = Kamu tak punya permainan berjalan di sini. Mulai dengan `/mancala challenge` atau `/mancala computer`.
refusal-brought-already = Kamu sudah memindahkan papan sekali pada giliran ini, dan waktu lawanmu sedang berjalan. Kamu bisa memindahkannya lagi setelah dia melangkah.
refusal-no-hints = Petunjuk hanya untuk permainan melawan komputer.
refusal-no-moves-yet = Belum ada langkah yang dimainkan.
refusal-own-offer = Itu tawaranmu sendiri. Tunggu jawaban, atau tekan Tolak untuk mencabutnya.
refusal-offer-pending = Sudah ada tawaran di papan. Tawaran itu perlu dijawab dulu.
refusal-offered-already = Kamu sudah mengajukan tawaran di posisi ini. Ajukan lagi setelah langkah berikutnya.
refusal-offers-used-up = Sudah { $most } tawaranmu yang tidak diterima, dan itu batas untuk satu permainan.
refusal-nothing-to-take-back = Kamu belum melangkah, jadi tak ada yang bisa diurungkan.
refusal-rematch-offered = Tanding ulang sudah ditawarkan. Cari di bawah, atau pakai `/mancala challenge`.
refusal-rematch-begun = Tanding ulang itu sudah dimulai. `/mancala board` menampilkan permainanmu, dan `/mancala challenge` memulai yang baru.
refusal-rematch-there = Aku tidak bisa mengirim pesan di tempat permainan itu. Ajak tanding ulang dari papannya di sana.
rematch-posting = Aku sedang mengirim ajakan tanding ulangmu ke { $channel }.
refusal-shared-already = Tayangan ulang permainan ini sudah dibagikan.
refusal-opponent-gone = Lawanmu sudah tidak ada di catatanku. Mulai permainan baru dengan `/mancala challenge`.
refusal-no-random-start = Aturan ini tidak punya awal acak. Kosongkan `start`, atau pilih permainan lain.
refusal-no-level-start = Papan imbang hanya terbukti untuk `mancala` dan `kalah`, pada ukuran biasanya.
refusal-large-handicap = Dalam permainan ini, `handicap` terbesar adalah { $most }, untuk pihak mana pun.
refusal-needs-server = Itu perlu server yang sudah menambahkan bot ini. Kamu tetap bisa main di sini, tanpa rating.
refusal-bot-missing = Server ini punya perintahku, tetapi botnya belum ditambahkan, jadi aku tidak bisa mengirim pengingat, memperbarui papan sendiri, mengadakan turnamen, atau mengirim teka-teki harian. Siapa pun yang punya izin Manage Server (Kelola Server) bisa menambahkan bot: <{ $link }>
refusal-not-moderator = Itu khusus moderator: perlu izin Manage Server (Kelola Server).
refusal-not-host = Itu untuk penyelenggara dan moderator: perlu izin Kelola Acara atau Kelola Server.
refusal-no-such-entrant = Orang itu tidak ikut turnamen ini.
refusal-removed = Penyelenggara mengeluarkanmu dari turnamen ini.
refusal-not-author = Hanya pembuatnya atau moderator yang bisa mengubah atau menghapus aturan itu.
refusal-default-rules = Aturan itu adalah bawaan server ini, jadi hanya moderator yang bisa mengubahnya. Kamu bisa menyimpan aturanmu dengan nama baru.
rules-bad-row = "{ $typed }" bukan baris. Tulis 1 sampai 20 angka dari 0 sampai 12, jangan semuanya nol, misalnya row=1,2,3,4,5,6.
rules-row-and-size = Isikan row saja, atau bowls dan seeds: baris tak merata punya jumlahnya sendiri.
rules-bad-code = "{ $typed }" bukan kode yang utuh. Salin lagi.
refusal-bad-name = Nama harus 1 sampai { $most } karakter. Tekan Simpan untuk mencoba nama lain.
refusal-name-is-rules = Nama itu sudah terbaca sebagai aturan. Tekan Simpan untuk mencoba nama lain.
refusal-name-taken = Server ini sudah punya aturan dengan nama itu. Tekan Simpan untuk mencoba nama lain.
refusal-too-many-house-rules = Server ini sudah mencapai batas { $most } aturan tersimpan. Hapus salah satu dulu.
refusal-nothing-to-void = Tak ada hasil permainan rating untuk dianulir.
refusal-nobody-ranked = Aku tak menemukan pemain itu di papan peringkat.
refusal-unfinished = Aku sudah mulai, tetapi akses ke catatanku terputus. Akan kuselesaikan sendiri begitu tersambung lagi.
refusal-study-gone = Papan analisis itu kedaluwarsa karena seminggu tidak dipakai. Buka yang baru dengan `/mancala study` atau Ulasan.
refusal-still-playing = Posisi itu dari permainanmu yang masih berjalan melawan orang lain. Analisislah setelah permainan selesai.
refusal-still-puzzling = Itu akan membocorkan teka-teki yang belum kamu selesaikan. Teka-teki hari ini ada di `/mancala puzzle`.
refusal-other-line = Kamu sudah mencoba variasi lain sejak itu. Minta lagi dari papan analisis.
refusal-exercise-gone = Latihan itu sudah tidak ada. `/mancala train` membuka yang lain.
refusal-no-clear-mistake = Setelah kuteliti, tak ada kesalahanmu yang jelas di permainan itu untuk dicoba sekarang.
refusal-no-best-move = Di sana tak ada langkah yang jelas lebih baik, jadi tak ada yang perlu dicari.
refusal-position-shared = Kamu sudah membagikan posisi itu di sini.
refusal-share-gone = Posisi itu tidak lagi menerima jawaban.
refusal-channel-has-crowd = Orang banyak sudah bermain di kanal ini: { $link }
refusal-no-such-vote = "{ $typed }" tidak bisa dipakai untuk `vote`. Beri waktu beserta satuannya, dari `15s` sampai `1d`, misalnya `30s` atau `5m`.
refusal-teams-have-no-level = Dengan `teams` komputer tidak bermain, jadi kosongkan `level`.
refusal-vote-closed = Pemilihan itu sudah ditutup, jadi suara ini tidak dihitung. Papan menampilkan yang berikutnya dalam beberapa detik.
refusal-other-team = Kamu ada di tim lain. Kamu bisa memilih saat gilirannya.
refusal-not-starter = Hanya yang memulai permainan ini, atau moderator, yang bisa menghentikannya.
refusal-crowd-is-playing = Posisi itu berasal dari permainan orang banyak yang sedang berjalan. Pelajari setelah selesai.
refusal-no-more-puzzles = Kamu sudah mencoba semua teka-teki latihan. Besok ada teka-teki harian yang baru.
refusal-puzzle-shared = Kamu sudah membagikan hasil ini.
refusal-card-shared = Aturan ini sudah dibagikan di sini dalam sepuluh menit terakhir.
refusal-no-such-zone = Aku tidak mengenal zona waktu "{ $typed }". Tulis kota besar di dekatmu, selisih waktu seperti `UTC+1`, atau pukul berapa sekarang di tempatmu.
refusal-which-zone = "{ $typed }" belum memastikan zona waktunya. Isi `zone` dengan salah satu: { $choices }.
refusal-cannot-post = Aku tidak bisa mengirim papan sendiri di sini. Aku perlu izin View Channel, Send Messages, dan Attach Files, serta tempat yang bukan thread pribadi.
refusal-no-such-time = Aku tidak bisa membaca "{ $typed }" sebagai waktu. Tulis misalnya `90m`, `20:00`, atau "Jumat 20.00", atau tempel timestamp Discord.
refusal-time-too-far = Waktu itu terlalu jauh. Paling lama { $most } hari lagi.
refusal-which-time = Belum ada yang dikirim. Pakai perintahnya lagi, dengan waktu yang kamu maksud di `starts`.
doubt-wait-or-clock = Itu lama menunggu, atau pukul berapa?
doubt-date = Tanggal itu bisa dibaca dengan dua cara. Mana harinya, dan mana bulannya?
doubt-zone = Ada beberapa zona waktu dengan nama itu. Mana yang kamu maksud?
doubt-span = Itu dua waktu, padahal aku hanya perlu waktu mulainya. Kapan?
doubt-half-of-day = Itu sebelum atau sesudah tengah hari?
doubt-hour = Pukul berapa? Tulis jamnya dengan lengkap.
doubt-night = Itu malam sebelum hari tersebut, atau sesudahnya?
doubt-week = Itu pekan ini, atau pekan depan?
doubt-weekday = Tanggal itu jatuh pada hari lain. Mana yang kamu maksud?
doubt-clocks-change = Saat itu jam digeser, jadi waktu tersebut terlewat atau terjadi dua kali. Mana yang kamu maksud?
doubt-past = Waktu itu sudah lewat. Kapan yang kamu maksud?
refusal-long-tournament-name = Nama turnamen paling panjang { $most } karakter.
refusal-too-many-tournaments = Server ini sudah mencapai batas { $most } turnamen aktif. Batalkan salah satu dulu.
refusal-no-tournament = Aku tak menemukan turnamen di sini. Moderator bisa membuatnya dengan `/mancala-admin tournament`.
refusal-tournament-over = Turnamen itu sudah selesai.
refusal-tournament-full = Turnamen itu sudah mencapai batas { $most } peserta.
refusal-last-round = Babak terakhir sudah dimulai, jadi sudah terlambat untuk bergabung.
refusal-field-closed = Format ini tidak menerima peserta baru setelah dimulai.
refusal-knocked-out = Kamu sudah gugur dari turnamen ini.
refusal-rounds-are-fixed = `rounds` hanya untuk turnamen sistem Swiss. Di format lain, jumlah peserta yang menentukannya.
refusal-arena-options = Arena perlu `pace` cepat, seperti `blitz` atau `10+5`, dan tidak punya `rounds`, `games`, atau `pause`.
refusal-minutes-of-arena = Hanya arena yang punya `minutes`.
refusal-cannot-mention = Kamu sendiri tidak bisa menyebut role itu, atau role itu mencakup semua orang, jadi tidak ada yang dikirim.
refusal-bot-cannot-mention = Aku tidak bisa memanggil role itu, jadi tidak ada yang dikirim. Izinkan siapa saja menyebutnya, atau izinkan aku menyebut semua role di sini.
refusal-too-late-to-leave = Kamu sudah melangkah di permainan ini, jadi hanya bisa menyerah. Kamu bisa keluar sebelum langkah pertamamu di permainan berikutnya.
refusal-no-such-pace = Aku tak bisa membaca "{ $typed }" sebagai tempo. Tulis `blitz`, `live`, `daily`, atau `relaxed`; menit plus detik dari `1+0` sampai `180+180`; atau hari per langkah dari `1d` sampai `14d`.
refusal-which-pace = "{ $typed }" belum jelas menit atau hari. Tulis temponya dengan lengkap di `pace`: { $choices }.
refusal-not-entered = Kamu tidak ikut turnamen ini, jadi tidak ada yang berubah.
refusal-too-few-to-start = Perlu dua peserta agar bisa dimulai.
refusal-no-take-backs = Langkah tidak bisa diurungkan dalam turnamen.
refusal-not-beaten = Itu untuk pemain yang sudah tidak bisa mengejar. Untuk menyerah, tekan Lainnya.
refusal-no-such-season = Musim itu tidak ada di server ini.

illegal-game-over = Itu tidak bisa dimainkan: permainan sudah selesai.
illegal-no-such-bowl = Itu tidak bisa dimainkan: papan ini tidak punya lubang { $bowl }.
illegal-empty-bowl = Itu tidak bisa dimainkan: lubang { $bowl } kosong.
illegal-must-feed = Itu tidak bisa dimainkan: baris lawan kosong, jadi langkahnya harus sampai ke sana.
illegal-must-leave-seed = Itu tidak bisa dimainkan: baris lawan kosong, jadi langkahnya harus menyisakan biji di sana.
illegal-no-reserve = Itu tidak bisa dimainkan: hanya Azigo yang punya cadangan untuk disebar.
illegal-empty-reserve = Itu tidak bisa dimainkan: cadangan kosong.
illegal-reserve-holds = Itu tidak bisa dimainkan: sebar minimal 1 biji, dan maksimal { $seeds } biji yang ada di cadangan.

rules-blank = Sebutkan aturannya: { $choices }.
rules-unknown = Tidak ada aturan bernama "{ $typed }"; coba { $choices }.
rules-unknown-setting = { $game } tidak punya pengaturan "{ $typed }"; coba { $choices }.
rules-no-value = "{ $typed }" harus berupa pengaturan dan nilainya, misalnya bowls=8.
rules-not-between = { $setting } harus berupa angka dari { $least } sampai { $most }, bukan "{ $typed }".
rules-not-even = { $setting } harus berupa angka genap dari { $least } sampai { $most }, bukan "{ $typed }".
rules-not-among = { $setting } hanya boleh { $choices }, bukan "{ $typed }".
rules-twice = { $setting } ditulis dua kali dengan nilai berbeda.

## The commands' descriptions, and their options'. Each is at most 100 characters.

option-rules = Permainan, nama yang tersimpan di sini, atau aturan seperti: kalah seeds=6
option-bowls = Jumlah lubang di tiap baris
option-seeds = Jumlah biji awal di tiap lubang
option-start = Papan awal: standar, acak, atau terbukti imbang
option-handicap = Biji voor untuk lawan; di bawah nol, untukmu
option-pace = Tempo permainan, misalnya blitz, 7+3, atau 3d; jika kosong, seminggu per langkah
option-zone = Kota, UTC+1, atau jam di tempatmu sekarang; zona waktu server jika kosong
option-whose = Milik siapa; jika kosong, milikmu
choice-pace = { $name ->
    [blitz] kilat: { $pace }
    [live] langsung: { $pace }
    [daily] harian: { $pace }
   *[relaxed] santai: { $pace }
}
choice-first = { $first ->
    [me] aku
    [opponent] lawan
   *[random] acak
}

command-mancala = Main mancala
command-on-member = Tantang main mancala
command-mancala-play = Mulai di sini: permainanmu, tantangan terbuka, lawan teman atau komputer
command-mancala-find = Cari lawan yang setara, dari server mana saja
    .rules = Permainan rating apa saja
    .pace = Batas waktu; jika kosong, sehari per langkah
command-mancala-challenge = Tantang teman, atau siapa saja
    .start = { option-start }
    .handicap = { option-handicap }
    .opponent = Siapa lawanmu; jika kosong, siapa saja boleh menerima
    .rules = { option-rules }
    .bowls = { option-bowls }
    .seeds = { option-seeds }
    .pace = { option-pace }
    .rated = Apakah dihitung untuk papan peringkat; jika kosong, ya
    .first = Siapa yang jalan lebih dulu; jika ditentukan, permainan jadi tanpa rating
    .games = Mainkan pertandingan dengan jumlah permainan ini, bergantian sisi
command-mancala-computer = Lawan komputer, dari pemula hingga sempurna
    .start = { option-start }
    .handicap = { option-handicap }
    .level = Seberapa jago komputernya; jika kosong, mudah
    .rules = { option-rules }
    .bowls = { option-bowls }
    .seeds = { option-seeds }
    .pace = { option-pace }
    .first = Siapa yang jalan lebih dulu; jika kosong, kamu
command-mancala-crowd = Seluruh kanal memilih tiap langkah
    .rules = { option-rules }
    .level = Seberapa jago komputernya; jika kosong, mudah
    .teams = Dua tim saling bertanding, tanpa komputer
    .vote = Lama tiap pemilihan, dari 15s sampai 1d; dua menit jika kosong
command-mancala-board = Bawa permainanmu ke bagian bawah channel ini
command-mancala-puzzle = Temukan langkah kemenangan: posisi baru setiap hari
    .rules = Mancala, Azigo, Oware, atau Togyzkumalak; jika kosong, permainan server ini
command-mancala-train = Coba lagi bagian yang salah di permainanmu
    .rules = { option-rules }
command-mancala-tournament = Lihat permainanmu berikutnya di turnamen, dan klasemennya
command-mancala-leaderboard = Tampilkan rating di server ini
command-mancala-profile = Tampilkan rating, grafiknya, dan rekor
    .player = { option-whose }
command-mancala-history = Buka permainan yang sudah selesai untuk diputar ulang dan diulas
    .player = { option-whose }
command-mancala-study = Telusuri permainan atau posisi, dan lihat nilai tiap langkah
    .rules = { option-rules }
    .position = Posisi awal, misalnya: 4,4,4,4,4,4/4,4,0,5,5,5 0/1 south
    .moves = Langkah dalam notasi apa pun, misalnya: C F A, atau FfBe, atau 1. 87 87
    .file = File notasi untuk dibuka: .ogn Oware, atau Togyzkumalak seperti di PlayOK
command-mancala-rules = Baca aturan permainan mana pun
    .rules = { option-rules }
    .bowls = { option-bowls }
    .seeds = { option-seeds }
command-mancala-learn = Belajar bermain dalam dua menit
    .rules = { option-rules }
command-mancala-house-rules = Buat aturan sendiri, dan simpan untuk server ini
    .rules = { option-rules }
command-mancala-settings = Bahasamu, pengingat, papan teks, dan datamu
command-mancala-help = Lihat apa saja yang bisa dilakukan bot ini

command-mancala-admin = Moderasi mancala di server ini
command-mancala-admin-tournament = Adakan turnamen di channel ini
    .minutes = Lama arena; 45 jika kosong
    .start = { option-start }
    .name = Nama turnamen
    .rules = { option-rules }
    .pace = Tempo permainan, misalnya 7+3 atau 3d; jika kosong, kilat
    .starts = Misal: 2 jam lagi, 20:00, Jumat 20.00; jika kosong, 15 menit lagi, atau sehari untuk tempo lambat
    .rounds = Jumlah babak sistem Swiss; jika kosong, sesuai jumlah peserta
    .games = Jumlah permainan per pasangan; jika kosong, 2 dengan tukar sisi
    .weekly = Apakah diulang setiap minggu
    .zone = { option-zone }
    .format = Jika kosong, sistem Swiss
    .pause = Jeda antarbabak; jika kosong, tanpa jeda
    .role = Role yang disebut saat turnamen diumumkan
command-mancala-admin-leaderboard = Kirim papan peringkat yang diperbarui otomatis di channel ini
command-mancala-admin-puzzle = Kirim teka-teki ke channel ini setiap hari, atau hentikan
    .hour = Jam pengiriman; jika kosong, pukul 9
    .zone = { option-zone }
command-mancala-admin-abort = Hentikan permainan, tanpa hasil
    .player = Hanya tampilkan permainan pemain ini
command-mancala-admin-void = Anulir satu hasil, atau semua hasil seorang pemain, dan koreksi rating
    .player = Hanya tampilkan hasil pemain ini
command-mancala-admin-unrank = Keluarkan pemain dari papan peringkat, tanpa menghapus hasilnya
    .player = Siapa; jika kosong, pilih dari peringkat teratas
command-mancala-admin-season = Mulai musim baru
command-mancala-admin-rules = Lihat atau tetapkan aturan standar untuk tantangan
    .start = { option-start }
    .rules = { option-rules }
    .bowls = { option-bowls }
    .seeds = { option-seeds }
command-mancala-admin-language = Pilih bahasa papan, klasemen, dan pemberitahuan di server ini
command-mancala-admin-erase = Hapus semua yang tersimpan untuk server ini

## Bao and Ô ăn quan

game-bao = Bao
    .blurb = permainan Swahili dengan empat baris
game-kujifunza = Bao la Kujifunza
    .blurb = Bao untuk pemula, semua biji ada di papan (tanpa rating)
game-o-an-quan = Ô ăn quan
    .blurb = permainan Vietnam: sebar ke arah mana pun, lalu tembak mandarin
setting-young =
    .meaning = { $value ->
        [taken] mandarin bisa ditembak berapa pun bijinya
       *[spared] mandarin dengan kurang dari lima biji tidak bisa ditembak
    }
rules-no-settings = { $game } tidak punya pengaturan untuk diubah.
# On a button, after the bowl's name and an arrow. Keep them short.
way = { $way ->
    [left] kiri
    [right] kanan
    [left-end] ujung kiri
   *[right-end] ujung kanan
}
way-stop = stop di rumah
way-safari = lanjut sebar
way-menu = Pilih lubang dan arah
# $steps is a chain of bowls, such as "A7 → B5 → a4 (−3)".
way-route = Putaran demi putaran: { $steps }.
bao-task = { $task ->
    [add-capture] Tambahkan satu biji dari cadangan, lalu tembak.
    [add-choose] Tambahkan satu biji dari cadangan, lalu tembak. Pilih ujung untuk mulai menyebar hasilnya.
    [add] Tidak ada tembakan: tambahkan satu biji dari cadangan, lalu sebar lubang itu.
    [capture] Ada tembakan, jadi wajib menembak.
   *[sow] Tidak ada tembakan: sebar satu lubang ke arah mana pun.
}
house-lost = { $name } kehilangan rumah.
came-home = Langkah berhenti di rumah.
blocked = { $bowl } dikunci selama satu langkah.
mandarin-taken = Itu termasuk satu mandarin, bernilai 10.
mandarin-young = Biji mandarin itu kurang dari lima, jadi ia selamat.
refilled = { $name } membayar 5 untuk mengisi ulang baris yang kosong.
finish-empty-front = { $name } tidak punya biji di baris depan.
finish-no-move = { $name } tidak punya langkah.
finish-empty-ends = Kedua ujung kosong.
finish-cannot-refill = Baris { $name } kosong, dan biji di kedua lumbung tidak cukup untuk mengisinya.
description-houses = Rumah: { $bowls }.
description-ends = Ujung kiri { $left }, ujung kanan { $right }. M adalah mandarin.
illegal-needs-way = Itu tidak bisa dimainkan: dalam permainan ini langkah perlu arah, misalnya `C>` atau `A7<`.
illegal-no-way = Itu tidak bisa dimainkan: dalam permainan ini langkah tidak punya arah seperti itu.
illegal-must-capture = Itu tidak bisa dimainkan: ada tembakan, jadi wajib menembak.
illegal-not-allowed = Itu tidak bisa dimainkan: bukan langkah yang sah.
record-which-way = Lubang itu bisa dimainkan ke dua arah, jadi tambahkan `<` atau `>`.
position-bao-shape = Posisi Bao terdiri atas empat baris delapan lubang, cadangan, rumah, lubang terkunci, dan giliran. Akhirnya seperti `22/22 H/H - south`.
position-other-board = Posisi itu memakai papan permainan lain. Sebutkan `rules` asalnya.
position-unreachable = Dengan aturan ini, cadangan, rumah, lubang terkunci, dan biji seperti itu tidak mungkin terjadi.
refusal-no-handicap = Permainan ini tidak dimenangkan dengan jumlah biji, jadi tidak ada `handicap`.
start-bao = Tiap pemain punya baris depan (A) dan belakang (B), masing-masing delapan lubang, dinomori dari kirinya sendiri. Awalnya lubang depan 5, 6, dan 7 berisi 6, 2, dan 2 biji, dan tiap cadangan 22.
start-kujifunza = Tiap pemain punya baris depan (A) dan belakang (B), masing-masing delapan lubang, dinomori dari kirinya sendiri. Awalnya tiap lubang berisi dua biji.
start-o-an-quan = Dua baris lima lubang, tiap lubang berisi lima biji, membentuk lingkaran bersama dua ujung. Awalnya tiap ujung berisi satu mandarin, yang bernilai sepuluh biji dan tak pernah disebar.
print-start-ways = Isi tiap lubang dengan biji sebanyak angka di dalamnya.
print-start-ring = M adalah mandarin: pakai batu besar. Simpan hasil tembakan di sampingmu.
# Each of these is a step of the lesson. Its rule is also on the rules page.
ways-sow = Sebar
    .rule = Angkat isi lubang berbiji dua atau lebih, lalu sebar ke arah mana pun mengelilingi kedua barismu, satu biji per lubang.
    .task = Kamu memegang dua baris bawah. **Sebar melewati tikungan, ke baris belakang.**
ways-relay = Lanjut menyebar
    .rule = Jika biji terakhir jatuh di lubang berisi, angkat semuanya dan lanjut menyebar, sampai biji terakhir jatuh di lubang kosong.
    .task = **Temukan langkah yang berantai.**
ways-capture = Tembak
    .rule = Jika sebaran pertamamu paling banyak 15 biji dan berakhir di lubang depan berisi yang seberangnya berbiji, tembak biji seberang itu. Ini wajib, dan putaran berikutnya juga bisa menembak. Langkah lain disebut **takasa**: tak pernah menembak, dan dimulai dari baris depan jika bisa.
    .task = **Tembak kelima biji itu.**
ways-kimbi = Ujung
    .rule = Sebar hasil tembakan di baris depanmu dari satu ujung: kiri setelah menembak di lubang 1 atau 2, kanan di 7 atau 8, selain itu ujung yang mempertahankan arahmu.
    .task = **Tembak agar bijinya masuk dari ujung kanan.**
ways-win = Menang
    .rule = Kamu kalah jika baris depanmu kosong atau tak punya langkah. Jika hanya satu lubang ujung yang berisi di baris depan, sebarnya ke arah dalam.
    .task = **Kosongkan baris depan lawan dalam satu langkah.**
ways-namua = Cadangan
    .rule = Dalam permainan lengkap, selama cadanganmu masih ada, awali tiap langkah dengan menambahkan satu bijinya ke lubang depan yang berisi. Jika bisa, pilih yang seberangnya berbiji, lalu tembak; di lubang 3 sampai 6, pilih juga ujungnya.
    .task = **Tembak, lalu sebar dari ujung kanan.**
ways-takasa = Tanpa tembakan
    .rule = Jika tak ada yang seberangnya berbiji, tambahkan biji lalu sebar lubang itu. Tanpa rumah, pilih lubang berisi dua atau lebih jika bisa.
    .task = **Sebar ke kanan.**
ways-house = Rumah
    .rule = Lubang persegi adalah **rumah** milikmu sampai dikosongkan, atau sampai ada tembakan setelah cadangan habis. Sebelum itu, jika berisi enam atau lebih, rumah menghentikan takasa, dan langkah menembak boleh berhenti di sana atau lanjut. Takasa hanya dimulai dari rumah jika cuma itu yang berisi, dan hanya dua biji yang disebar.
    .task = **Tembak, dan pertahankan rumahmu.**
ways-takasia = Kunci lubang
    .rule = Tanpa cadangan, takasa yang mengancam tepat satu lubang dan tak memberi lawan tembakan akan **mengunci** lubang itu selama satu langkah: isinya tak bisa diangkat, dan putaran yang berakhir di sana berhenti. Rumah dikecualikan, begitu pula satu-satunya lubang depan yang berisi, atau yang berisi dua atau lebih.
    .task = **Kunci a4.**
ways-ring = Sebar
    .rule = Sebar salah satu lubangmu ke arah mana pun mengelilingi lingkaran. Jika tempat berikutnya lubang berisi, lanjut sebar isinya. Jika itu ujung yang berisi, berhenti.
    .task = Kamu memegang baris bawah. **Temukan langkah yang berantai.**
ways-beyond = Tembak
    .rule = Jika tempat berikutnya kosong, tembak isi tempat setelahnya. Ulangi selama disusul satu tempat kosong dan satu yang berisi.
    .task = **Tembak empat biji.**
ways-mandarin = Mandarin
    .rule = Ujung ditembak bersama mandarinnya, yang bernilai sepuluh.
    .task = **Tembak satu mandarin.**
ways-ends = Akhir permainan
    .rule = Jika barismu kosong, bayar lima untuk mengisi tiap lubang dengan satu biji, berutang jika perlu. Permainan berakhir saat kedua ujung kosong, atau saat gabungan kedua lumbung tak cukup untuk membayar. Tiap baris lalu disapu pemiliknya, dan lumbung yang lebih penuh menang.
    .task = **Akhiri permainan, dan menangkan.**
bao-notation = `A7<*` berarti lubang depan 7, ke kiri pemiliknya, sebagai takasa. Ulasan menghitung keunggulan dari biji yang dimiliki, dan kemenangan sebagai 64.
origin-bao = Bao berasal dari pesisir Swahili dan Zanzibar. Ada dua perbedaan dari tradisi: langkah yang melebihi 500 putaran tidak sah, dan posisi berulang berarti seri. Para pemainnya menyebut tahap dengan cadangan **namua**, tahap berikutnya **mtaji**, lubang ujung **kichwa**, dan lanjut dari rumah **safari** (+).
origin-kujifunza = Beginilah Bao dipelajari. Batas 500 putaran dan seri karena pengulangan adalah tambahan kami. Pemain pertama bisa memaksakan kemenangan, jadi permainan ini tanpa rating.
origin-o-an-quan = Ô ăn quan berasal dari Vietnam. Kami memainkan satu babak, tanpa menjual sawah, dan berhenti jika suatu posisi muncul lagi. Pada `C>`, panah menunjuk ke arah E.
