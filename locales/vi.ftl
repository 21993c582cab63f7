### Vietnamese. This translation is model-made, and no native speaker has checked it.
### Ô ăn quan's words are used for every game. The reader is "bạn", and the bot "mình".
###
### bowl = ô; seed = hạt; row = hàng; large bowl = kho; Azigo's reserve = kho dự trữ
### sow = rải; lift = bốc; capture = ăn; run = ăn liên tiếp; sweep = thu; feed = tiếp hạt
### relay = rải nối; a relay's lap = đợt; a lap of the board = vòng; go again = đi tiếp
### move = nước; turn = lượt; position = thế cờ; margin = cách biệt; a game's record = biên bản
### a game played = ván; a kind of game = trò; match = trận; pace = nhịp chơi; head start = chấp
### resign = đầu hàng; draw = hòa; take back = đi lại; void = hủy kết quả; forfeit = xử thua
### rating = hệ số; rated, unrated = có xếp hạng, không xếp hạng; the pool = sảnh chung
### Swiss = hệ Thụy Sĩ; round = vòng; bye = miễn đấu; crowd = tập thể; house rules = luật riêng
### review = phân tích; study = nghiên cứu; replay = xem lại; puzzle = câu đố
### Avalanche = Tuyết lở; Long = Bàn dài
### tuzdik, atsyrau, kazan, Buchholz and the other games' names stay as in English
###
### No source was consulted for these words.

## The language

language-name = Tiếng Việt
decimal-mark = ,
language-menu = Ngôn ngữ
language-automatic = Theo Discord
language-caveat = Các bản dịch do mô hình AI tạo ra, chưa được người bản ngữ kiểm tra.
language-server = Nội dung chung ở đây dùng **{ $language }**. Câu trả lời riêng theo ngôn ngữ của từng người.
language-hint = Nội dung chung trong máy chủ này đang là tiếng Anh. Bạn có thể chọn ngôn ngữ bằng `/mancala-admin language`.

## Names and lists

former-player = Người chơi cũ
namesake = { $name } ({ $username })
unnamed-player = Người chơi
computer = Máy ({ $level })
computer-strongest = Máy (mạnh nhất)
computer-short = Máy
level = { $level ->
    [beginner] nhập môn
    [easy] dễ
    [medium] vừa
    [hard] khó
   *[perfect] hoàn hảo
}
list-and = { $items } và { $last }
list-or = { $items } hoặc { $last }
moves = { $moves } nước
more-players = { $players } người khác
date = { $day }/{ $month }/{ $year }
cancel = Hủy
go-back = Quay lại
pick-a-game = Chọn một mục

## The terms of a game

rated = Có xếp hạng
deal = { $deal ->
    [random] Khởi đầu ngẫu nhiên
    [level] Khởi đầu cân bằng: đã chứng minh là hòa nếu đi tối ưu
   *[standard] Khởi đầu tiêu chuẩn
}
deal-not-level = Khởi đầu ngẫu nhiên, vì đã chấp thì không còn cân bằng
deal-levelled = Để cân bằng, { $name } có sẵn { $seeds }
handicap = { $name } được chấp: { $seeds }
handicap-none = Không chấp
handicap-offer = **{ $name }** đã thắng ba ván liền. Chấp hạt để ván tái đấu cân sức hơn nhé?
handicap-yes = Có, cho cân sức
whoever-accepts = người nhận lời
pace-live = 2 phút mỗi nước
pace-whole = { $seconds ->
    [0] { $minutes } phút mỗi bên
    [1] { $minutes } phút mỗi bên, cộng 1 giây mỗi nước
   *[other] { $minutes } phút mỗi bên, cộng { $seconds } giây mỗi nước
}
pace-days = { $days ->
    [1] một ngày mỗi nước
    [7] một tuần mỗi nước
   *[other] { $days } ngày mỗi nước
}
unrated = { $reason ->
    [asked] Không xếp hạng, theo yêu cầu
    [no-server] Không xếp hạng: cần chơi trong máy chủ đã thêm bot
    [house-rules] Không xếp hạng: luật riêng
    [lopsided] Không xếp hạng: một bên có lợi thế lớn ngay từ đầu
    [first-named] Không xếp hạng: đã chỉ định người đi trước
    [played-enough] Không xếp hạng: mỗi ngày chỉ tính năm ván xếp hạng đầu của mỗi cặp
    [too-short] Không xếp hạng: ván ở sảnh chung chỉ tính khi mỗi bên đã đi hai nước
    [handicap] Không xếp hạng: một bên được chấp
    [crowd] Không xếp hạng
   *[set-up] Không xếp hạng: bắt đầu từ bàn nghiên cứu
}

## The lobby

lobby-title = Chơi mancala
lobby-games = Đang đến lượt bạn ở **{ $games } ván**.
lobby-challenges = Bạn có thể nhận **{ $challenges } lời thách đấu**.
lobby-tournament = Đang có giải đấu: **{ $name }**.
lobby-newcomer = Bạn mới chơi? Xem **Cách chơi**, chỉ mất hai phút.
lobby-choices = Ván mới sẽ là **{ $game }**, { $pace }.
lobby-remembers = Mình sẽ nhớ lựa chọn của bạn.
lobby-terms = Trò và nhịp chơi
lobby-done = Xong
lobby-offers = Có một đề nghị đang chờ bạn trả lời.
lobby-ended = Lúc bạn vắng mặt: { $result }
lobby-waiting = Đang chờ bạn
lobby-puzzle = Câu đố hằng ngày
lobby-friend = Thách đấu bạn bè
watch = Xem
watch-title = Số ván đang chơi: { $games }
watch-moves = số nước đã đi: { $moves }
watch-latest = Đây là những ván vừa được chơi gần nhất.
watch-none = `/mancala crowd` mở một ván mà ai cũng chơi được.
lobby-joined = Ván giữa **{ $south }** và **{ $north }** đã bắt đầu.
open-challenge = Nhận lời { $name }: { $game }
not-rated = Không xếp hạng
play-computer = Chơi với máy
bring-here = Đưa về đây

## Finding an opponent in any server

pool = Sảnh chung
pool-find = Tìm đối thủ
pool-question =
    ### Chơi với người ở bất kỳ máy chủ nào nhé?
    Mình ghép bạn với một người ngang sức, rồi gửi bàn cờ cho từng người qua tin nhắn riêng. Không có trò chuyện.
pool-shows-name = Họ sẽ thấy tên hiển thị Discord của bạn, **{ $name }**, hoặc một bí danh nếu bạn muốn. Những người khác ở sảnh chung cũng thấy tên đó trên bảng xếp hạng.
pool-shows-alias = Bạn không có tên hiển thị trên Discord, nên họ và những người khác ở sảnh chung sẽ thấy một bí danh, không bao giờ thấy tên người dùng của bạn.
pool-shows-only-aliases = Ở sảnh chung ai cũng dùng bí danh, và bạn cũng vậy.
pool-hides = Không ai thấy máy chủ, biệt danh hay liên kết dẫn tới bạn.
pool-yes = Có
pool-yes-anonymously = Có, dùng bí danh
pool-hello = Bàn cờ của bạn từ `/mancala find` sẽ được gửi vào đây.
pool-searching = Đang tìm đối thủ chơi **{ $game }**, { $pace }. Hiện chưa có ai; khi tìm được mình sẽ nhắn riêng cho bạn.
pool-lapses = Bạn chờ càng lâu, mình tìm càng rộng. Ngừng tìm { $when }
pool-delayed = Bạn đã bỏ dở nhiều ván, nên lần tìm này sẽ bắt đầu { $when }.
pool-asking = Mình đã tìm được một người, và đang kiểm tra xem cả hai còn ở đó không.
pool-seen-as = Người khác thấy bạn với tên **{ $name }**.
pool-you = **{ $name }** (bạn)
pool-others = Người khác đang chờ chơi
pool-waiting = Đang chờ: { $people }
pool-stop = Ngừng tìm
pool-stopped = Hiện bạn không tìm đối thủ. Các ván đã bắt đầu vẫn tiếp tục.
pool-use-alias = Dùng bí danh
pool-use-name = Dùng tên hiển thị
pool-unmask-question = Hiện tên hiển thị của bạn, **{ $name }**? Mọi người từng đấu với bạn ở sảnh chung sẽ thấy tên này, kể cả trong các ván cũ.
pool-offer-lapsed = Lời mời của họ đã hết hạn.
pool-found = Bạn đấu với **{ $opponent }**. Bàn cờ sẽ đến qua tin nhắn riêng.
game-begun = Ván của bạn với **{ $opponent }** đã bắt đầu.
pool-are-you-there = Mình đã tìm được đối thủ chơi **{ $game }** cho bạn. Bạn còn đó không? Hạn trả lời: { $when }.
i-am-here = Tôi có mặt
pool-lapsed = Không có ai đến chơi **{ $game }**, nên mình đã ngừng tìm.
pool-missed = Bạn không trả lời, nên mình đã ngừng tìm ván **{ $game }**.
pool-busy = Bạn đã vào một ván nhanh khác, nên mình đã ngừng tìm ván **{ $game }**.
pool-again = Tìm lại
pool-table = Xếp hạng sảnh chung
pool-profile = Hồ sơ ở sảnh chung
pool-avoid = Đừng ghép cặp nữa
pool-avoid-question = Không bao giờ ghép bạn với **{ $opponent }** nữa? Họ sẽ không được báo. Ván đã bắt đầu vẫn tiếp tục.
pool-avoid-yes = Đúng, đừng ghép nữa
pool-avoided = Mình sẽ không bao giờ ghép hai bạn với nhau nữa.
pool-report = Báo cáo
pool-reported = Mình sẽ không bao giờ ghép hai bạn với nhau nữa, và đã ẩn tên họ với bạn. Họ sẽ không được báo.
pool-report-how = Để báo cáo **{ $opponent }**, hãy gửi kèm mã này: `{ $reference }`
pool-rematch-offered = Mình đã gửi lời mời tái đấu. Nếu họ nhận lời, bàn cờ sẽ đến qua tin nhắn riêng.
pool-rematch-offer = **{ $opponent }** mời bạn tái đấu. Lời mời hết hạn { $when }.
contact = Liên hệ người vận hành bot này: { $contact }
contact-none = Người vận hành bot này không để lại liên hệ. Hãy báo cáo với Discord từ menu của tin nhắn đó.

## Challenges

challenge-named = { $opponent }, **{ $name }** thách bạn đấu **{ $game }**.
challenge-open = **{ $name }** muốn chơi một ván **{ $game }**. Ai cũng có thể nhận lời.
first-move = { $first ->
    [me] **{ $name }** đi trước
   *[opponent] **{ $name }** đi sau
}
challenge-lapses = Hết hạn { $when }
challenge-rating = Hệ số { $rating }
challenge-equal = **{ $name }** đang có lời thách đấu mở với cùng điều kiện.
challenge-anyway = Vẫn đăng lời thách

## Matches

match-of = Trận { $games } ván
match-rated = Nếu chơi hết trong hôm nay thì chỉ { $games } ván được xếp hạng
match-game = Ván { $game }/{ $games }
match-score = Tỉ số: { $south } { $ours }–{ $theirs } { $north }
match-won = **{ $name }** thắng cả trận.
match-drawn = Trận đấu hòa.
match-stopped = Trận đấu dừng tại đây.
match-next = Ván tiếp theo
match-leave = Rời trận
match-leave-question = Rời trận? Ván này sẽ không có kết quả, và không đấu thêm ván nào.
match-leave-yes = Có, rời trận
match-left = Bạn đã rời trận.
result-left = Một người chơi đã rời trận trước ván này, nên ván không có kết quả.
result-left-by = { $name } đã rời trận trước ván này, nên ván không có kết quả.
challenge-declined = **{ $opponent }** đã từ chối lời thách đấu của **{ $name }**.
challenge-lapsed = Lời thách đấu của **{ $name }** đã hết hạn mà không ai trả lời. Dùng `/mancala challenge` để thách lại.
challenge-withdrawn = **{ $name }** đã rút lời thách đấu.
challenge-gone = Lời thách đấu này đã đóng. Dùng `/mancala challenge` để thách lại.
challenge-taken = Lời thách đấu đã được nhận trước khi bạn bấm, nên không có gì thay đổi. Ván này là giữa **{ $south }** và **{ $north }**.
terms-changed = Điều kiện đã đổi sau khi bạn xem, nên ván chưa bắt đầu. Hãy xem điều kiện mới, nếu ưng thì nhận lời lần nữa.
change-game = Đổi trò
change-pace = Đổi nhịp chơi
change-deal = Đổi cách khởi đầu
challenge-terms = Bạn đang thách đấu **{ $game }**, { $pace }.
accept = Nhận lời
decline = Từ chối
withdraw = Rút lại
edit = Sửa
how-to-play = Cách chơi

## A turn. $last, $first and $second are each one of the three kinds of sowing below, and $moves is
## a list of letters. "earned" is for a game that stopped in the middle of a turn.

sowing-bowl = { $bowl }
sowing-reserve = { $seeds } hạt từ kho dự trữ
sowing-relay = { $bowl } (rải nối { $laps } đợt)
turn-of-one = { $outcome ->
    [again] { $name } rải { $last } và được đi tiếp.
    [earned] { $name } rải { $last } và giành thêm một nước.
    [captured] { $name } rải { $last } và ăn { $seeds } hạt.
   *[plain] { $name } rải { $last }.
}
turn-of-two = { $outcome ->
    [again] { $name } rải { $first }, đi tiếp, rải { $last } và lại được đi tiếp.
    [earned] { $name } rải { $first }, đi tiếp, rải { $last } và giành thêm một nước.
    [captured] { $name } rải { $first }, đi tiếp, rải { $last } và ăn { $seeds } hạt.
   *[plain] { $name } rải { $first }, đi tiếp rồi rải { $last }.
}
turn-of-three = { $outcome ->
    [again] { $name } rải { $first }, đi tiếp, rải { $second }, đi tiếp, rải { $last } và lại được đi tiếp.
    [earned] { $name } rải { $first }, đi tiếp, rải { $second }, đi tiếp, rải { $last } và giành thêm một nước.
    [captured] { $name } rải { $first }, đi tiếp, rải { $second }, đi tiếp, rải { $last } và ăn { $seeds } hạt.
   *[plain] { $name } rải { $first }, đi tiếp, rải { $second }, đi tiếp rồi rải { $last }.
}
turn-of-many = { $outcome ->
    [again] { $name } rải { $moves }, lần nào cũng được đi tiếp, rồi rải { $last } và lại được đi tiếp.
    [earned] { $name } rải { $moves }, lần nào cũng được đi tiếp, rồi rải { $last } và giành thêm một nước.
    [captured] { $name } rải { $moves }, lần nào cũng được đi tiếp, rồi rải { $last } và ăn { $seeds } hạt.
   *[plain] { $name } rải { $moves }, lần nào cũng được đi tiếp, rồi rải { $last }.
}
turn-before-pass =
    { $seeds ->
     [0] { $name } rải { $moves }, và { $other } phải bỏ lượt.
    *[other] { $name } rải { $moves }, ăn { $seeds } hạt, và { $other } phải bỏ lượt.
    }
more-moves = { $moves } nước nữa
captured-alone = Ô đối diện trống, nên chỉ ăn được hạt cuối.
last-seed-stays = Ô đối diện trống, nên hạt cuối nằm lại.
spared = Ăn { $seeds } hạt đó sẽ làm trống cả hàng, nên không ăn hạt nào.
passes = { $name } không có hạt để rải nên bỏ lượt.
cut-short = Rải nối dừng sau 500 đợt, nên hạt rơi đâu nằm đó.
fours-taken = Nước rải tạo ra ô bốn hạt, giúp { $name } được { $seeds } hạt.
tuzdik-made = Ô { $bowl } bên kia giờ là tuzdik của { $name }.
tuzdik-refused = { $why ->
    [has-one] Ba hạt nằm lại: mỗi người chỉ được có một tuzdik.
    [last-bowl] Ba hạt nằm lại: ô cuối hàng không thể là tuzdik.
   *[same-number] Ba hạt nằm lại: hai tuzdik không được trùng số ô.
}
tolled = Tuzdik của { $name } thu được { $seeds } hạt.
must-leave-seed = Hàng của { $name } đang trống, nên nước này phải để lại hạt trong hàng đó.
must-feed = Hàng của { $name } đang trống, nên nước này phải rải tới hàng đó.

## The end of a game

finish-empty-row = Hàng của { $name } đã hết hạt.
finish-majority = { $name } đã có quá nửa số hạt.
finish-cannot-feed = { $name } không có nước nào để lại hạt trong hàng trống.
finish-repetition = Thế cờ lặp lại nên ván kết thúc.
finish-no-seeds = { $name } không còn hạt nào.
finish-atsyrau = { $name } không có hạt để rải, tức là atsyrau, nên ván kết thúc.
finish-empty-board = Cả hai hàng đã hết hạt.
finish-last-four = Chỉ còn bốn hạt trở xuống nên ván kết thúc.
finish-move-limit = Đã hết số nước cho phép, giờ đếm hạt.
one-sweeps = { $name } thu { $seeds } hạt.
both-sweep = { $name } thu { $seeds } hạt, còn { $other } thu { $others } hạt.
result-won = { $winner } thắng { $most }–{ $fewest }.
result-drawn = Hòa { $seeds }–{ $seeds }.
result-resigned = { $loser } đầu hàng, { $winner } thắng.
result-timed-out = { $loser } hết giờ, { $winner } thắng.
result-no-show = { $name } hết giờ mà chưa đi nước nào, nên ván không có kết quả.
result-forfeit = { $name } không đi nước nào nên bị xử thua ván này của giải. Hệ số không đổi.
result-both-forfeit = Cả hai đều vắng mặt nên cùng bị xử thua. Hệ số không đổi.
called = { $name } bị xử thua ván này.
attend = { $name }, hãy bấm **Tôi có mặt** để điểm danh.
result-agreed = Hai bên đồng ý hòa.
result-aborted = Quản trị viên đã dừng ván này, không tính kết quả.
result-unshown = Mình không hiển thị được lượt này cho người chơi, nên ván dừng lại, không tính kết quả.
result-voided = Quản trị viên đã hủy kết quả, nên ván này không tính cho ai.

## The board

to-move = { $row ->
    [known] **Đến lượt { $name }**.
    [top] **Đến lượt { $name }**: hàng trên, rải sang trái.
    [top-clockwise] **Đến lượt { $name }**: hàng trên, rải sang phải.
    [bottom-clockwise] **Đến lượt { $name }**: hàng dưới, rải sang trái.
   *[bottom] **Đến lượt { $name }**: hàng dưới, rải sang phải.
}
moves-left = Còn { moves }.
thinking = Máy đang nghĩ…
out-of-reach = { $name } đã có quá nửa số hạt, không thể bị đuổi kịp.
time-runs-out = Hết giờ { $when }
no-reminders = Không có lời nhắc vì mình không đăng được ở đây
news-offered = { $proposal ->
    [draw] 🤝 { $name } đề nghị hòa.
   *[take-back] ↩️ { $name } xin đi lại nước vừa rồi.
}
news-declined = { $proposal ->
    [draw] { $name } từ chối hòa.
   *[take-back] { $name } không cho đi lại.
}
news-turned-unrated = ⚠️ Ván này **không xếp hạng**, dù lời thách đấu ghi là có: hôm nay hai bạn đã bắt đầu năm ván xếp hạng với nhau.
news-took-back = ↩️ { $name } đã rút lại một nước.
news-asks-to-undo = ↩️ { $name } xin đi lại, rút nước gần nhất của họ cùng mọi nước sau đó: { moves }.
news-undid = ↩️ { $name } đã rút lại nước gần nhất của họ cùng mọi nước sau đó: { moves }.
description = Hàng trên, { $top_name }: { $top }. Hàng dưới, { $bottom_name }: { $bottom }.
description-with-store = { $row }, kho { $seeds }
description-tuzdik = { $bowl } 0 (tuzdik)
description-reserves = Hai kho là kho dự trữ.
accept-offer = { $proposal ->
    [draw] Đồng ý hòa
   *[take-back] Cho đi lại
}
hint = Gợi ý
sign-goes-again = được đi tiếp
sign-captures = ăn được
more = Thêm
rules = Luật
rematch = Tái đấu
replay = Xem lại
review = Phân tích
reserve = Dự trữ
reserve-form = Rải từ kho dự trữ
reserve-form-field = Rải mấy hạt? Kho đang có { $seeds }
old-board = Nút đó thuộc bàn cờ cũ, nên lần bấm này không thay đổi gì. Tin nhắn đã được cập nhật.
offer-gone = Đề nghị đó không còn nữa, nên lần bấm này không thay đổi gì. Hãy xem tình hình trên bàn cờ.
go-to-board = Đến bàn cờ

## Words in a picture, where there is little room. The first four follow a player's name.

label-to-move = đến lượt
label-won = thắng
label-drew = hòa
label-folded = hai hàng, cắt đôi
label-on-to = tiếp sang { $bowl }
label-moves-left = { $moves ->
    [1] nước cuối
   *[other] còn { $moves } nước
}
label-move = Nước { $number }/{ $moves }: { $played }
label-captures-nothing = không ăn được
label-ending = { $reason ->
    [resigned] do đầu hàng
    [timed-out] hết giờ
    [agreed] theo thỏa thuận
    [no-show] không đấu
   *[aborted] đã dừng
}
label-voided = đã hủy
label-arrows = Mũi tên chỉ chiều rải hạt
label-store = kho
label-reserve = dự trữ
bottom-player = Bên dưới
togyz-names = Người chơi trò này đánh số ô từ bên trái của mỗi người, và gọi kho là **kazan**.
label-kazan = kazan
label-wins = { $name } thắng
label-draw = Hòa
label-tally = tỉ số ván
label-seeds-left = còn { $seeds } hạt trên bàn
top-player = Bên trên

## Behind More

more-menu = Bạn muốn làm gì?
offer-draw = Đề nghị hòa
take-back = Đi lại
resign = Đầu hàng
concede = Nhận thua
resign-question = Đầu hàng ván này?
resign-question-rated = Đầu hàng ván này? Bạn sẽ bị tính một ván thua có xếp hạng.
resign-yes = Có, đầu hàng

play-on = Ván đấu tiếp tục.
resigned = Bạn đã đầu hàng.
taken-back = Nước của bạn đã được rút lại.
offered = Đề nghị của bạn đã hiện trên bàn cờ.

## Finding a board

which-game = Bạn muốn mình đưa ván nào về đây?
latest-game = Ván gần nhất của bạn đã kết thúc:
other-games = Bạn còn có ván ở kênh khác. Chọn một ván để đưa về đây.
more-games = Xem thêm
more-presets = Xem thêm
open-game-yours = Lượt bạn: { $opponent }
open-game-theirs = Đang chờ: { $opponent }
open-game-offer = Đề nghị cần trả lời: { $opponent }
open-game-score = { $own }–{ $other } sau { moves }
open-game-elsewhere = từ kênh khác

## Notices

accepted = { $you }, **{ $opponent }** đã nhận lời thách đấu của bạn.
accepted-your-move = { $you }, **{ $opponent }** đã nhận lời thách đấu, và giờ đến lượt bạn.
reminder = { $you }, đến lượt bạn trong ván với **{ $opponent }**. Hết giờ { $when }.
your-turn = { $you }, đến lượt bạn trong ván với **{ $opponent }**.
reminder-list = { $you }, đến lượt bạn ở { $games } ván:
reminder-line = với **{ $opponent }**. Hết giờ { $when }.
reminder-rest = Dùng `/mancala board` để đưa ván bất kỳ về đây.
game-over = { $you }, ván của bạn đã kết thúc.
thread-news = Ván giữa **{ $south }** và **{ $north }** có diễn biến mới.

## Hints, reviews and replays

hint-bowl = Thử **{ $bowl }** xem.
hint-reserve = Thử rải **{ $seeds } hạt từ kho dự trữ** xem.
hint-only-move = Đó là nước duy nhất của bạn.
hint-wins = Nước này thắng luôn.
hint-captures = Nước này ăn { $seeds } hạt.
hint-tuzdik = Nước này tạo được tuzdik.
hint-goes-again = Hạt cuối rơi vào kho của bạn, nên bạn được đi tiếp.
hint-guards = Một nước khác sẽ để đối thủ ăn { $seeds } hạt, nước này an toàn hơn.
hint-quiet = Nước này chưa ăn được gì.
hint-sure-win = Nếu đi tối ưu, bạn thắng cách biệt { $seeds } hạt (đã chứng minh).
hint-sure-draw = Nếu đi tối ưu thì hòa, và không có nước nào tốt hơn (đã chứng minh).
hint-sure-loss = Nếu đi tối ưu, bạn thua cách biệt { $seeds } hạt, và không có nước nào tốt hơn (đã chứng minh).
hint-level = Nước này chưa ăn được gì, nhưng tính trước { moves } thì hai bên gần ngang nhau.
hint-ahead = Nước này chưa ăn được gì, nhưng tính trước { moves } thì bạn hơn khoảng { $seeds } hạt.
hint-behind = Nước này chưa ăn được gì, và tính trước { moves } thì bạn kém khoảng { $seeds } hạt, nhưng không có nước nào tốt hơn.
turning-point = { $basis ->
    [proven] Ván này thua từ nước { $number }, khi { $name } đi { $played }.
   *[estimate] Ván này có lẽ thua từ nước { $number }, khi { $name } đi { $played }.
}
review-better = Đi **{ $better }** tốt hơn.
no-turning-point = { $basis ->
    [proven] Ván này không thua vì riêng một nước nào.
   *[estimate] Có lẽ ván này không thua vì riêng một nước nào.
}
mistake-proven = Nước { $number }: **{ $played }** làm mất { $seeds } hạt; đi **{ $better }** tốt hơn (đã chứng minh).
mistake-estimated = Nước { $number }: **{ $played }** làm mất khoảng { $seeds } hạt; đi **{ $better }** tốt hơn (ước tính).
mistake-swing =
    { $basis ->
     [proven] Nước { $number }: **{ $played }** kéo cách biệt cuối ván từ +{ $ahead } xuống −{ $behind }; đi **{ $better }** tốt hơn (đã chứng minh).
    *[estimate] Nước { $number }: **{ $played }** kéo cách biệt cuối ván từ khoảng +{ $ahead } xuống −{ $behind }; đi **{ $better }** tốt hơn (ước tính).
    }
lost-a-win = { $basis ->
    [proven] Nước đó biến thắng thành thua.
   *[estimate] Nước đó có lẽ đã biến thắng thành thua.
}
drew-a-win = { $basis ->
    [proven] Nước đó biến thắng thành hòa.
   *[estimate] Nước đó có lẽ đã đánh mất ưu thế.
}
lost-a-draw = { $basis ->
    [proven] Nước đó biến hòa thành thua.
   *[estimate] Nước đó có lẽ đã làm thua một ván đang cân bằng.
}
review-key = Đã chứng minh { $proven } trong { $positions } thế cờ.
chart-ahead = Dẫn trước: { $name }
chart-all-proven = đã chứng minh hết
chart-estimates = ước tính
chart-dashed = nét đứt: ước tính
chart-description = Biểu đồ cách biệt của { $name } qua cả ván, nếu đi tối ưu: { $margins }
last-turn = Lượt vừa rồi
move-every-board = Bật hình động cho mọi bàn
last-turn-description = Hình động của lượt vừa rồi. { $turn } Sau đó bàn cờ như sau. { $board }
share = Chia sẻ lên kênh
replay-length = { moves }.
replay-description = Hình động của ván đấu. { $result } Các nước đi: { $played }

## The study board

study = Nghiên cứu
study-in-game = Nước { $number }/{ $total }
study-in-trial = Nước { $number }, trong biến rẽ khỏi ván từ nước { $fork }
study-lost-here = { $basis ->
    [proven] 🚩 Đây là nước làm thua cả ván.
   *[estimate] 🚩 Đây có lẽ là nước làm thua cả ván.
}
cause-misses-long-turn = **{ $better }** mở ra một lượt dài { moves }, được { $seeds } hạt.
study-next = Tiếp theo: { $played }
study-values = Cách biệt cuối ván của { $name } sau mỗi nước, tính bằng hạt:
study-proven = Đã chứng minh: { $values }
study-estimated = Ước tính: { $values }
study-no-mistake = Mình không thấy sai lầm nào trong ván này.
cause-ends = **{ $played }** kết thúc ván, và số hạt còn lại bị thu về kho.
cause-allows-tuzdik = **{ $played }** để { $opponent } tạo tuzdik bằng **{ $reply }**.
cause-misses-tuzdik = **{ $better }** tạo được tuzdik.
cause-allows-capture = **{ $played }** để { $opponent } ăn { $seeds } hạt, bắt đầu bằng **{ $reply }**.
cause-misses-capture = **{ $better }** giúp ăn { $seeds } hạt ngay trong lượt này.
cause-misses-extra-turn = **{ $better }** được một hạt mà vẫn giữ lượt.
cause-falls-behind = Nếu đi tối ưu, đến nước { $moves } cách biệt sẽ kém { $seeds } hạt so với khi đi **{ $better }**.
cause-worse-rows = Trước mắt không mất mấy, nhưng rốt cuộc { $opponent } lấy được nhiều hạt trên hai hàng hơn.
to-start = Đầu ván
back = Lùi
forward = Tiến
to-end = Cuối ván
next-mistake = Sai lầm kế tiếp
better-line = Biến tốt hơn
back-to-game = Trở về ván đấu
show-bowls = Hiện các ô
play-from-here = Chơi từ đây
play-from-here-question = Chơi tiếp từ thế cờ đó, không xếp hạng. Bạn chơi thay **{ $side }**.
paste-record = Dán biên bản
paste-record-field = Các nước đi, hoặc cả biên bản

## The coach

train = Luyện tập
try-it-first = Tự thử trước
train-heading = Bài { $number }: tìm nước tốt hơn
train-from = Nước { $number } trong ván bạn chơi { $when }
train-none = Hiện mình không có sai lầm nào của bạn để luyện, nên mời bạn giải một câu đố.
train-none-yet = Mình chưa thấy sai lầm nào rõ rệt, nên mời bạn giải một câu đố. Lần luyện sau, mình sẽ xem thêm các ván của bạn.
train-over = Bạn giải được { $solved }/{ $exercises } bài
train-returns = Những bài làm sai sẽ trở lại khi bạn luyện tiếp vào ngày mai.
train-again = Luyện thêm
train-that = Luyện phần đó
drill-right = Đúng rồi: mình không thấy nước nào tốt hơn hẳn.
drill-wrong = **{ $played }** làm cách biệt cuối ván của bạn kém đi { $seeds } hạt (đã chứng minh).
drill-wrong-estimate = **{ $played }** làm cách biệt cuối ván của bạn kém đi khoảng { $seeds } hạt (ước tính).
drill-line = Cách đi tối ưu: { $line }
theme = { $theme ->
    [missed-capture] bỏ lỡ nước ăn
    [open-bowl] để hở ô
    [missed-turn] bỏ lỡ nước đi tiếp
    [empty-row] để hàng hết hạt quá sớm
   *[long-run] thiệt hại về sau
}
accuracy = Độ chính xác: { $players }
accuracy-of = { $name } { $percent }%
accuracy-key = Độ chính xác là điểm trung bình các nước không bắt buộc của bạn. Nước tốt nhất được 100%; cứ làm mất 1/24 tổng số hạt của ván thì điểm giảm một nửa.
my-progress = Tiến bộ của tôi
progress-none = Hãy phân tích một ván đã chơi hoặc luyện tập, độ chính xác của bạn sẽ hiện ở đây.
progress-first = Độ chính xác của bạn là **{ $now }%**, tính từ một ván.
progress-trend = Độ chính xác của bạn là **{ $now }%** ở các ván được phân tích gần đây, so với { $before }% ở các ván trước đó.
progress-theme = Bạn thiệt nhiều nhất vì **{ $theme }**. Số hạt đã mất: { $seeds }.
chart-accuracy = Độ chính xác
chart-reviewed = Số ván: { $games }
share-heading = Tìm nước tốt nhất
share-untried = Chỉ bạn thấy câu trả lời của bạn
share-solved = { $solved }/{ $tried } người giải được

## Crowds

crowd = Tập thể
team-gold = Đội Vàng
team-blue = Đội Xanh
span = { $unit ->
    [hours] { $count } giờ
    [minutes] { $count } phút
   *[seconds] { $count } giây
}
vote-waiting = Bấm một ô để bỏ phiếu. Chốt phiếu sau { $time } kể từ phiếu đầu tiên.
vote-picks-team = Lá phiếu đầu tiên đưa bạn vào đội đang đến lượt, nên hãy chừa người cho đội kia.
vote-open = Số phiếu hiện có: **{ $voters }**. Chốt phiếu { $when }.
vote-split = Lần bỏ phiếu trước: { $split }
vote-taken = Bạn bỏ phiếu cho **{ $played }**. Bạn có thể đổi ý đến khi chốt phiếu, muộn nhất là { $when }.
vote-last = Bạn bỏ phiếu cho **{ $played }**. Những ai tham gia gần đây đều đã bỏ phiếu, nên mình chốt luôn.
vote-team = Đội của bạn trong ván này: { $team }
crowd-stop = Dừng
crowd-stop-question = Dừng ván này của mọi người? Ván sẽ không có kết quả.
crowd-again = Chơi ván nữa
crowd-here = Kênh này có một ván tập thể: { $link }
crowd-most-votes = Bỏ phiếu nhiều nhất: { $names }
crowd-best-votes = Hay chọn nước tốt nhất: { $names }
crowds-best = Chiến thắng lớn nhất của tập thể: hạ { $computer } ở trò { $game }
result-no-votes = Cả tuần không ai bỏ phiếu, nên ván kết thúc mà không có kết quả.
result-stopped = Ván này đã bị dừng, không tính kết quả.

## Records and positions that cannot be read. A sentence may follow record-place.

record-place = Nước { $number }, "{ $typed }":
record-too-large = Tệp đó vượt giới hạn { $most } MiB. Hãy chỉ đính kèm ván bạn cần.
record-unfetched = Mình không tải được tệp đó từ Discord. Bạn thử lại nhé.
record-too-deep = Các biến lồng nhau vượt giới hạn { $most } tầng.
record-too-long = Ván đó vượt giới hạn { $most } nước.
record-tags-too-long = Các thẻ vượt giới hạn { $most } ký tự.
record-unclear-rules = Các nước đó không khớp với Togyzkumalak, nhưng khớp với { $game }. Ý bạn là trò nào? Hãy điền `rules`, hoặc mở đầu biên bản bằng { $tag }.
record-two-games = Các nước đó khớp với cả { $game } lẫn Togyzkumalak. Ý bạn là trò nào? Hãy điền `rules`, hoặc mở đầu biên bản bằng { $tag }.
record-other-row = Ô đó thuộc hàng của người kia.
record-unclosed = Có dấu "{ $typed }" chưa được đóng.
record-empty = Mình không thấy ván nào trong đó.
record-encoding = Có ký tự không thuộc UTF-8. Hãy lưu tệp ở dạng UTF-8.
record-not-a-move = Đây không phải nước đi. Hãy viết chữ cái của ô, hoặc dùng cách ghi của trò nêu trong `rules`.
record-unclear-case = Chữ hoa và chữ thường không khớp với bên đi. Ý bạn là cách nào? Nếu tính cột từ trái sang, hãy viết hoa tất cả. Nếu theo cách ghi của Oware, hãy viết hoa cho hàng dưới và viết thường cho hàng trên.
record-no-such-bowl = Các hàng của bàn này chỉ đến ô { $bowls }.
record-landing = Biên bản ghi hạt cuối rơi vào ô { $stated }, nhưng theo luật thì là ô { $found }.
record-capture = Biên bản ghi ăn { $stated } hạt, nhưng theo luật thì là { $found }.
record-store = Biên bản ghi kho của bên đi có { $stated } hạt, nhưng theo luật thì là { $found }.
record-tuzdik = Biên bản ghi có tuzdik mới, nhưng theo luật thì không có.
record-other-rules = Đó là biên bản của { $found }, không phải { $asked }.
record-unknown-variant = Biên bản ghi trò "{ $typed }", mà mình không biết trò này. Hãy điền `rules` để mình đọc theo.
record-first-only = Trong đó có nhiều ván. Đây là ván đầu tiên.
record-plays-on = Biên bản còn ghi tiếp sau khi ván đã ngã ngũ. Mình đã bỏ các nước đó.
position-shape = Một thế cờ gồm hai hàng, hai kho và bên đi, ví dụ `4,4,4,4,4,4/4,4,0,5,5,5 0/1 south`, hoặc theo kiểu Oware là `4-4-4-4-4-4-4-4-4-4-4-4-0-0-S`.
position-count = "{ $typed }" trong thế cờ đó không phải số hạt.
position-rows = Hai hàng của thế cờ đó dài { $top } và { $bottom } ô. Chúng phải bằng nhau và không quá 20 ô.
position-mover = Thế cờ phải kết thúc bằng `south`, `north` hoặc `over`, không phải "{ $typed }".
position-too-many = Không trò nào có nhiều hạt như thế cờ đó: { $seeds }.
position-unswept = Thế cờ đã kết thúc thì hai hàng phải trống. Hãy ghi bên đi thay vào đó.
position-bowls = Số ô mỗi hàng: thế cờ đó có { $found }, còn luật này có { $expected }. Hãy điền đúng `rules` của thế cờ.
position-seeds = Tổng số hạt: thế cờ đó có { $found }, còn { $game } luôn có { $expected }. Hãy đếm lại, kể cả trong kho.
position-handicap = Thế cờ đó có { $found } hạt, trong khi trò này có { $expected }. Mình coi phần dư là hạt chấp; nếu không chấp thì bạn hãy đếm lại.
position-no-tuzdiks = Thế cờ đó có tuzdik, mà luật này thì không.
position-tuzdiks = Mỗi hàng có tối đa một tuzdik. Tuzdik không nằm ở ô cuối, và hai tuzdik không trùng số ô.

## Puzzles

puzzle-daily = Câu đố ngày { $date }
puzzle-practice = Câu đố luyện tập { $number }
puzzle-defender = Bên thủ
puzzle-task = Chỉ có một nước thắng. Hãy tìm cách đạt { $seeds } hạt.
puzzle-task-soonest = Bạn có thể thắng chắc trong { moves }, và chỉ một nước thắng nhanh được như vậy. Hãy tìm ra nó.
puzzle-task-count = Chỉ có một nước thắng. Hãy tìm cách có nhiều hạt hơn, tính cả hàng lẫn kho dự trữ, khi hết số nước.
puzzle-slower = **{ $played }** có thể cũng thắng, nhưng còn cách nhanh hơn. Lần này không tính là sai.
puzzle-not-in-time = **{ $played }** không thắng được trong { moves }.
puzzle-won = Vậy là thắng ván. Toàn bộ lời giải: { $line }
refusal-no-puzzles = Chỉ có câu đố cho { $choices }.
puzzle-right = Đúng nước đó.
puzzle-wrong = **{ $played }** không thắng được.
puzzle-refuted = { $seeds ->
    [0] Từ đây nếu đi tối ưu thì chỉ hòa.
   *[other] Từ đây nếu đi tối ưu, bạn thua cách biệt { $seeds } hạt.
}
puzzle-solved = { $tries ->
    [1] **Giải được ngay lần đầu!**
   *[other] **Giải được ở lần thử thứ { $tries }.** Chỉ lần thử đầu mới tính vào chuỗi ngày và hệ số của bạn.
}
puzzle-given-up = Lời giải kết thúc ở đây.
puzzle-payoff = Vậy là được { $seeds } trong { $total } hạt. Toàn bộ lời giải: { $line }
puzzle-form = Chuỗi giải đố: { $days } ngày · Hệ số giải đố: { $rating }
puzzle-shared = { $tries ->
    [1] **{ $name }** giải được ngay lần đầu.
   *[other] **{ $name }** giải được ở lần thử thứ { $tries }.
}
puzzle-shared-unsolved = Câu này đã làm khó **{ $name }**.
puzzle-solve = Giải đố
puzzle-give-up = Xem lời giải
puzzle-give-up-daily = Xem lời giải? Như vậy tính là giải sai: hệ số giải đố của bạn giảm và chuỗi ngày không được nối tiếp.
puzzle-give-up-practice = Xem lời giải? Như vậy tính là giải sai, và hệ số giải đố của bạn sẽ giảm.
puzzle-give-up-yes = Có, xem luôn
puzzle-next = Câu đố hằng ngày tiếp theo: { $when }
puzzle-another = Câu khác
share-short = Chia sẻ

post-solvers = Giải được câu hôm qua ngay lần đầu: { $names }
post-nobody = Ở đây không ai giải được câu hôm qua ngay lần đầu.
post-streak = Chuỗi của máy chủ này: { $days } ngày
post-on =
    Mình đăng câu đố trong { $channel } lúc { $hour } hằng ngày, theo giờ { $zone }. Lần tới: { $next }.
    -# Dùng `zone` để đổi múi giờ. Muốn đổi nơi đăng, hãy dùng lệnh này ở kênh khác.
post-off = Bài đăng hằng ngày đang tắt.
post-refused = Bài đăng hằng ngày đã dừng: { $channel } không còn, hoặc mình không được đăng ở đó nữa.
post-here = Đăng ở đây
post-hour = Đổi giờ
post-stop = Tắt

## Tournaments

tournament = Giải đấu
tournament-games = { $games ->
    [1] Mỗi vòng một ván
   *[other] Mỗi vòng { $games } ván, có đổi bên
}
tournament-decider = Trận hòa sẽ đấu thêm hai ván, có đổi bên; nếu vẫn hòa, hạt giống cao hơn vào vòng trong
tournament-pause = { $pause ->
    [of-5m] Nghỉ 5 phút giữa các vòng
    [of-15m] Nghỉ 15 phút giữa các vòng
    [of-1h] Nghỉ một giờ giữa các vòng
    [of-1d] Mỗi ngày một vòng
   *[of-1w] Mỗi tuần một vòng
}
tournament-resumes = Vòng { $round }/{ $rounds } đã xong. Vòng tiếp theo bắt đầu { $when }.
tournament-pairings = Các cặp đấu
tournament-pairings-of = Vòng { $round }
tournament-bye = miễn đấu
tournament-rests = nghỉ
tournament-board = bàn cờ
pairing-forfeit = bỏ ván
pairing-void = không tính
tournament-decider-game = ván phụ
tournament-cross-table = Bảng điểm đối đầu giữa từng cặp người chơi.
tournament-bracket = Sơ đồ nhánh đấu, với người chơi và tỉ số từng trận.
tournament-next-picture = Xem tiếp hình
tournament-standings-file = Bảng điểm, để mở bằng bảng tính.
tournament-games-file = Biên bản của mọi ván đã xong.
standing-out = bị loại
standing-annulled = không tính
column = Hạng
    .round = Vòng
    .for = Điểm được
    .against = Điểm mất
    .name = Tên
    .note = Ghi chú
    .points = Điểm
    .rating = Hệ số
    .wins = Thắng
    .draws = Hòa
    .losses = Thua
tournament-format = { $format ->
    [arena] Đấu trường
    [round-robin] Vòng tròn
    [knockout] Loại trực tiếp
   *[swiss] Hệ Thụy Sĩ
}
tournament-rounds = { $rounds } vòng
tournament-weekly = Hằng tuần
tournament-starts = Bắt đầu { $time } ({ $when }).
tournament-understood = Mình hiểu giờ bắt đầu là { $time }, tính theo đồng hồ của bạn. Mình đọc giờ theo múi giờ { $zone }. Nếu sai, hãy hủy giải và điền `zone`.

# What may be typed in `starts` and `pace`, between commas. Case and accents do not matter. A
# weekday's first name is the one shown, and those after a semicolon mean that day of every week.
# `zone` has the words beside a place's name. Each word of `pace-live`, `pace-whole` and `pace-days`
# must be here. No phrase may mean one thing here and another in another language.
# Left out: "mai" alone is May in French; "tới" alone is "tối" without its accents; and "thứ 2" to
# "thứ 7" would spoil the English "Thu 7:30pm".
time-words =
    .in = sau, nữa, trong
    .and = và
    .one = một
    .now = bây giờ, ngay bây giờ
    .half-hour = nửa giờ, nửa tiếng
    .seconds = giây
    .minutes = phút, ph
    .hours = giờ, tiếng
    .days = ngày
    .weeks = tuần
    .a-move = mỗi nước, mỗi nước đi, một nước, /nước, mỗi lượt, một lượt, /lượt
    .a-player = mỗi bên, mỗi người, mỗi ván
    .plus = cộng, thêm, cộng thêm
    .ignored = vào, này, tuần này, năm
    .yesterday = hôm qua
    .today = hôm nay
    .tonight = tối nay, đêm nay
    .tomorrow = ngày mai
    .in-two-days = ngày kia, ngày mốt
    .next = tuần sau, tuần tới
    .every = mỗi, mỗi tuần, hằng tuần, hàng tuần
    .at = lúc, vào lúc
    .o-clock = giờ
    .morning = sáng, buổi sáng
    .around-noon = trưa, buổi trưa
    .afternoon = chiều, buổi chiều
    .evening = tối, buổi tối, đêm
    .noon = giữa trưa
    .midnight = nửa đêm
    .zone = giờ, theo giờ, múi giờ
    .weekdays =
        Thứ Hai, T2; các thứ Hai
        Thứ Ba, T3; các thứ Ba
        Thứ Tư, T4; các thứ Tư
        Thứ Năm, T5; các thứ Năm
        Thứ Sáu, T6; các thứ Sáu
        Thứ Bảy, T7; các thứ Bảy
        Chủ nhật, CN; các Chủ nhật
    .months =
        tháng 1, tháng 01, tháng Một, tháng Giêng
        tháng 2, tháng 02, tháng Hai
        tháng 3, tháng 03, tháng Ba
        tháng 4, tháng 04, tháng Tư
        tháng 5, tháng 05, tháng Năm
        tháng 6, tháng 06, tháng Sáu
        tháng 7, tháng 07, tháng Bảy
        tháng 8, tháng 08, tháng Tám
        tháng 9, tháng 09, tháng Chín
        tháng 10, tháng Mười
        tháng 11, tháng Mười Một
        tháng 12, tháng Mười Hai

tournament-entrants = { $players ->
    [0] Chưa có người chơi.
   *[other] Người chơi ({ $players }): { $names }
}
tournament-round = Vòng { $round }/{ $rounds }. Số ván chưa xong: { $games }.
tournament-ended = { $why ->
    [exhausted] Giải kết thúc sớm sau vòng { $round }: không thể xếp thêm vòng nào mà không có cặp gặp lại hoặc người được miễn đấu lần hai.
    [too-few] Giải bị hủy vì chưa đủ hai người tham gia.
    [cancelled] Ban tổ chức đã hủy giải.
    [unreachable] Giải đã dừng vì mình không còn đăng được trong kênh của giải.
   *[finished] Giải đã kết thúc. Đây là bảng điểm chung cuộc.
}
tournament-deserted = Giải kết thúc sớm sau vòng { $round } vì không còn đủ hai người chơi.
tournament-unplayed = Giải đã kết thúc, không có người thắng.
tournament-series-over = Sau { $weeks } tuần liền như vậy, giải sẽ không lặp lại nữa.
tournament-left = Bạn đã rời giải. Ván đã bắt đầu vẫn tiếp tục. Khi vẫn còn ván sắp đấu, bạn có thể bấm Tham gia để quay lại.
tournament-cancelled = Giải đấu đã bị hủy.
tournament-game = { $games ->
    [1] { $name }, vòng { $round }
   *[other] { $name }, vòng { $round }, ván { $game }/{ $games }
}
standing = **{ $points }** · { $buchholz } · { $berger }
standing-gone = { $presence ->
    [paused] tạm nghỉ
    [removed] bị gạch tên
    [no-show] vắng mặt
   *[left] đã rời
}
standings-key = Điểm · Buchholz · Sonneborn–Berger
tie-breaks-key = Buchholz là tổng điểm của các đối thủ. Sonneborn–Berger nhân điểm mỗi đối thủ với kết quả khi gặp người đó rồi mới cộng.
unplayed-key = Vòng miễn đấu không cộng vào chỉ số nào, còn ván xử thua vẫn tính là một ván.
round-played = Vòng { $round }: { $score } khi gặp { $opponent } (điểm: { $points })
round-bye = Vòng { $round }: { $score } do được miễn đấu
next-not-entered = Bạn không tham gia giải này.
next-start = Bạn đã vào giải. Mình sẽ báo khi có bàn của bạn.
next-playing = Ván của bạn với { $opponent } đang diễn ra.
next-bye = Vòng này bạn được miễn đấu, và được tính là thắng.
next-round = Bạn đấu ở vòng sau. Mình sẽ báo khi có bàn của bạn.
next-rest = Bạn nghỉ vòng { $round }. Mình sẽ báo khi có bàn tiếp theo của bạn.
next-end = Bạn đã đấu xong. Bục vinh danh sẽ hiện khi mọi người đấu xong.
next-left = Bạn không còn được xếp cặp. Bấm Tham gia để quay lại.
next-free = Bạn đã vào giải. Hễ có người rảnh là mình xếp cặp và báo cho bạn.
next-paused = Bạn đang tạm nghỉ và vẫn giữ điểm. Ván đã bắt đầu vẫn tiếp tục. Bấm Tham gia để quay lại.
next-queued = Discord chỉ nhận khoảng một bàn mỗi giây, và trước bàn của bạn còn { $boards } bàn. Đồng hồ của bạn cũng chưa chạy.
pause = Tạm nghỉ
arena-terms = { $minutes } phút; thắng 2 điểm, hòa 1 điểm, nhân đôi sau hai ván thắng liền
arena-on = Tham gia lúc nào cũng được. Giải kết thúc { $when }. Số ván đang đấu: { $games }.
arena-over = Đã hết giờ. Các ván còn dang dở không được tính ở đây.
arena-late = Đấu trường đã kết thúc, nên ván này không được tính vào đó.
missed = Bạn đã lỡ một ván, nên sẽ không được xếp cặp cho đến khi bấm **Tham gia**.
missed-last = Bạn đã lỡ một ván, và không còn ván nào nữa.
podium = { $winners ->
    [1] **{ $names }** vô địch!
   *[other] **{ $names }** đồng hạng nhất!
}
podium-description = Bục vinh danh ba hạng đầu.
honours = Giải đấu: dự { $played }, vô địch { $won }
honour = { $name }, { $date }: hạng { $place }/{ $players }
join = Tham gia
leave = Rời giải
start-now = Bắt đầu ngay
start-now-question = Bắt đầu ngay chứ? Theo lịch, giải bắt đầu { $when }. Số người chơi hiện có: { $players }.
start-now-yes = Có, bắt đầu
tournament-started = Giải đã bắt đầu.
whole-table = Xem cả bảng
check-tie-breaks = Xem chỉ số phụ của một người
other-tournaments = Các giải khác
cancel-tournament = Hủy giải
cancel-tournament-question = Hủy giải này? Sẽ không có ván mới, không có bục vinh danh, và giải không lặp lại. Các ván đã bắt đầu vẫn tiếp tục.
cancel-tournament-yes = Có, hủy giải
keep-tournament = Giữ lại
tournament-remove = Gạch tên người chơi
tournament-remove-whom = Bạn muốn gạch tên ai?
tournament-remove-question = Gạch tên **{ $name }**? Họ sẽ không thể vào lại giải này. Ván đã bắt đầu vẫn tiếp tục. Mình sẽ nhắc tên để báo cho họ.
tournament-remove-yes = Có, gạch tên
tournament-removed = **{ $name }** đã bị gạch tên khỏi giải này.

## The leaderboard

leaderboard = Bảng xếp hạng
month-title = Kết quả tháng này
season = Mùa { $season }
all-games = Tất cả các trò
my-place = Hạng của tôi
this-month = Tháng này
ratings = Hệ số
previous = Trước
next = Tiếp
leaderboard-empty = Chưa có ván xếp hạng nào. Dùng { $command } để bắt đầu một ván.
leaderboard-own = Bạn: { $line }
leaderboard-join = Chơi xong một ván xếp hạng để có tên trong bảng này.
leaderboard-live = Tự động cập nhật
leaderboard-posted = Mình đang đăng bảng xếp hạng ở đây và sẽ luôn cập nhật. Muốn dừng thì chỉ cần xóa bảng đi.
record-key = Thắng–hòa–thua
record-all-games = Mọi mùa, kể cả ván không xếp hạng
record-rated-games = Chỉ tính ván xếp hạng
provisional = tạm tính
provisional-key = Tạm tính cho đến khi đủ { $games } ván
provisional-key-pool = Tạm tính cho đến khi gặp đủ { $opponents } đối thủ khác nhau
page-of = Trang { $page }/{ $pages }
points = { $points ->
    [1] { $points } điểm
   *[other] { $points } điểm
}

## Profiles and history

profile-ranked = Hệ số **{ $rating }**, hạng **{ $rank }** trong { $players } người
profile-provisional = Hệ số **{ $rating }** (tạm tính), hạng **{ $rank }** trong { $players } người
profile-idle = Hệ số **{ $rating }**, tạm rời bảng cho đến ván xếp hạng tiếp theo
profile-unrated = Mùa này chưa có hệ số ở đây. Dùng { $command } để bắt đầu một ván.
streak-won = { $games ->
    [1] Phong độ: thắng ván gần nhất
   *[other] Phong độ: thắng { $games } ván gần nhất
}
streak-drew = { $games ->
    [1] Phong độ: hòa ván gần nhất
   *[other] Phong độ: hòa { $games } ván gần nhất
}
streak-lost = { $games ->
    [1] Phong độ: thua ván gần nhất
   *[other] Phong độ: thua { $games } ván gần nhất
}
against-you = Đấu với bạn
against-computer = Đấu với máy
ladder-next = Cấp tiếp theo: { $level }
ladder-play = Chơi với { $computer }
ladder-suggestion = Cấp máy tiếp theo để chinh phục: **{ $level }**.
ladder-beaten = Cấp cao nhất đã thắng
ladder-key = ⭐ không dùng gợi ý, không đi lại
rated-games = { $games } ván xếp hạng
rating-chart = Biểu đồ hệ số qua { rated-games }: cao nhất { $best }, hiện tại { $rating }.
history-title = Các ván đã xong, trang { $page }
history-empty = Ở đây chưa có ván nào đã xong.
history-game = { $outcome ->
    [win] Thắng { $opponent }
    [draw] Hòa { $opponent }
    [loss] Thua { $opponent }
    [walkover] Được xử thắng { $opponent }
    [forfeit] Bị xử thua { $opponent }
    [void] Ván với { $opponent } bị hủy kết quả
   *[none] Ván với { $opponent } bị dừng
}
open-a-game = Mở một ván
newer = Mới hơn
older = Cũ hơn
download = Tải về

## The games

game-mancala = Mancala
    .blurb = sáu ô, có đi tiếp và ăn hạt
game-azigo = Azigo
    .blurb = trò của người Igbo: hai mươi ô, có kho dự trữ
game-kalah = Kalah
    .blurb = kiểu "capture" trên điện thoại: ô đối diện phải có hạt
game-oware = Oware
    .blurb = trò của người Akan: ăn ô hai, ba hạt
game-avalanche = Tuyết lở
    .blurb = rải đến khi hạt cuối vào ô trống (không xếp hạng)
game-long = Bàn dài
    .blurb = Mancala với hai mươi ô
game-mangala = Mangala
    .blurb = trò của Thổ Nhĩ Kỳ: ăn ô có số hạt chẵn
game-congkak = Congkak
    .blurb = trò rải nối bảy ô của Đông Nam Á (không xếp hạng)
game-ayoayo = Ayoayo
    .blurb = trò rải nối của người Yoruba: ăn từ ô trống
game-togyzkumalak = Togyzkumalak
    .blurb = trò của người Kazakh và Kyrgyz: chín ô, có tuzdik
game-bestemshe = Bestemshe
    .blurb = Togyzkumalak thu nhỏ: năm ô, không có tuzdik
game-bohnenspiel = Bohnenspiel
    .blurb = trò hạt đậu của Đức: ăn ô hai, bốn, sáu hạt
game-al-manqala = Al-manqala
    .blurb = từ Palestine và Syria: ăn ô hai, bốn hạt
game-vai-lung-thlan = Vai Lung Thlan
    .blurb = trò của người Mizo: rải theo chiều kim đồng hồ, ăn hạt đơn
game-nam-nam = Nam-nam
    .blurb = trò rải nối của người Akan: gom ô bốn hạt
game-hoyito = Hoyito
    .blurb = trò rải nối của CH Dominica: tạo ô bốn hạt (không xếp hạng)
game-endodoi = Endodoi
    .blurb = trò rải nối tám ô của người Maasai
game-pallanguzhi = Pallanguzhi
    .blurb = trò của người Tamil: ăn cách một ô trống
region = { $region ->
    [africa] Châu Phi
    [asia] Châu Á
    [west] Châu Âu và châu Mỹ
   *[familiar] Kinh điển
}
as-written = đúng như bạn viết
setting-row = Khởi đầu không đều
    .meaning = mỗi hàng bắt đầu là { $value }

setting-bowls = Số ô mỗi hàng
    .meaning = mỗi bên { $value } ô
setting-seeds = Số hạt mỗi ô
    .meaning = mỗi ô { $value } hạt
setting-moves = Giới hạn số nước
    .meaning = mỗi bên { $value } nước
setting-heap = Số hạt mỗi ô đầy
    .meaning = mỗi ô đầy có { $value } hạt
setting-reserve = Kho dự trữ lúc đầu
    .meaning = có { $value } hạt dự trữ để rải
setting-takes = Số hạt bị ăn
    .meaning = ăn khi ô đối diện có { $counts } hạt
setting-capture = Ăn nhờ ô trống
    .meaning = { $value ->
        [always] ô đối diện trống vẫn ăn được
        [opposite] ô đối diện phải có hạt mới ăn được
        [beyond] ăn ô nằm sau ô trống
       *[never] không ăn nhờ ô trống
    }
setting-extra-turn =
    .meaning = { $value ->
        [on] hạt cuối vào kho của bạn thì được đi tiếp
       *[off] không được đi tiếp
    }
setting-relay = Rải nối
    .meaning = { $value ->
        [on] hạt cuối rơi vào ô có hạt thì bốc ô đó rải nối
        [next] bốc ô liền sau hạt cuối để rải nối
       *[off] nước đi dừng ở hạt cuối
    }
setting-tuzdik =
    .meaning = { $value ->
        [on] ô ba hạt có thể thành tuzdik
       *[off] không có tuzdik
    }
setting-leftovers = Hạt còn lại
    .meaning = { $value ->
        [owner] hạt còn lại thuộc về chủ hàng
        [last-four] bốn hạt cuối thuộc về người được hạt sau cùng
       *[other] hạt còn lại thuộc về người hết hạt
    }
setting-direction =
    .meaning = { $value ->
        [clockwise] rải theo chiều kim đồng hồ
       *[counter-clockwise] rải ngược chiều kim đồng hồ
    }
setting-start-bowl = Ô vừa bốc
    .meaning = { $value ->
        [skipped] rải trọn vòng thì bỏ qua ô vừa bốc
        [keeps-one] để lại một hạt
       *[sown] bốc hết hạt
    }
setting-large-bowl =
    .meaning = { $value ->
        [skipped] không rải vào kho
       *[sown] rải cả vào kho của bạn
    }
setting-fours = Ô bốn hạt khi đang rải
    .meaning = { $value ->
        [owner] ô bốn hạt thuộc về chủ hàng
        [mover] ô bốn hạt thuộc về người tạo ra
       *[off] ô bốn hạt để nguyên
    }
setting-count = Ăn theo số hạt
    .meaning = { $value ->
        [off] không ăn theo số hạt
        [even] ăn ô có số hạt chẵn
       *[other] ăn khi hạt cuối làm ô có { $counts } hạt
    }
setting-count-in =
    .meaning = { $value ->
        [both] ăn theo số hạt ở cả hai hàng
       *[theirs] chỉ ăn theo số hạt ở hàng đối thủ
    }
setting-chain =
    .meaning = { $value ->
        [on] được ăn liên tiếp nhiều ô
       *[off] không ăn liên tiếp
    }
setting-empty-row = Hàng trống
    .meaning = { $value ->
        [waits] ván kết thúc khi bên đến lượt hết hạt
        [passes] ai có hàng trống thì bỏ lượt
        [fed] phải tiếp hạt cho hàng trống
        [spared] phải tiếp hạt cho hàng trống, và không được ăn sạch hàng
       *[ends] có hàng trống là ván kết thúc
    }

brief-unlike = Khác với { $game }: { $settings }.
rules-changed = đổi { $rules } điều luật

start-even = Mỗi người có một hàng { $bowls } ô, mỗi ô { $seeds } hạt, và một kho trống ở cuối hàng.
start-azigo = Mỗi người có một hàng { $bowls } ô, đầu hàng là { $full } ô có { $heap } hạt mỗi ô, rồi đến một hạt đơn. Mỗi kho là một **kho dự trữ** có { $reserve } hạt.
start-uneven = Mỗi người có một hàng ô lần lượt chứa { $counts } hạt theo chiều rải, và một kho trống ở cuối hàng.
start-clockwise = Bên Vàng đi trước. Hàng dưới rải sang trái; hàng trên rải sang phải.

## The parts of a game, one sentence each, for the rules page and the lessons

rule-lift = **Rải.** Bốc hết hạt trong một ô của bạn, rồi thả mỗi ô tiếp theo một hạt, qua cả hai hàng.
rule-keep-one = **Rải.** Bốc một ô của bạn: ô có nhiều hạt thì để lại một, ô chỉ có một hạt thì bốc luôn. Thả mỗi ô tiếp theo một hạt, qua cả hai hàng.
rule-store-sown = Khi đi qua **kho** của bạn, thả vào đó một hạt. Bỏ qua kho của đối thủ.
rule-store-skipped = Không rải hạt vào **kho**. Kho chỉ chứa hạt ăn được.
rule-skip-start = Khi rải **trọn vòng**, bỏ qua ô vừa bốc.
rule-relay-on = **Rải nối.** Nếu hạt cuối rơi vào một ô đã có hạt, ở hàng nào cũng vậy, thì bốc ô đó theo cùng cách và rải tiếp.
rule-relay-next = **Rải nối.** Nếu liền sau hạt cuối là một ô có hạt, thì bốc ô đó theo cùng cách và rải tiếp.
rule-relay-count = Ăn theo số hạt thì ngừng rải nối.
rule-relay-tuzdik = Tạo tuzdik thì ngừng rải nối.
rule-laps = Rải nối dừng sau đợt thứ 500, và khi đó không ăn gì.
rule-go-again = **Đi tiếp** nếu hạt cuối rơi vào kho của bạn.
rule-fours-owner = **Ô bốn hạt.** Hễ một hạt rơi xuống làm ô có đúng bốn hạt, chủ hàng lấy ngay bốn hạt đó.
rule-fours-mover = **Ô bốn hạt.** Hễ một hạt rơi xuống làm ô có đúng bốn hạt, bạn lấy ngay bốn hạt đó, ở hàng nào cũng vậy.
rule-fours-count = Nếu hạt cuối ăn được theo số hạt thì cách ăn đó được ưu tiên.
rule-capture-always = **Ăn.** Nếu hạt cuối rơi vào ô trống ở hàng của bạn, hạt đó vào kho của bạn cùng mọi hạt ở ô đối diện, kể cả khi ô đối diện trống.
rule-capture-opposite = **Ăn.** Nếu hạt cuối rơi vào ô trống ở hàng của bạn và ô đối diện có hạt, tất cả số hạt đó vào kho của bạn. Nếu ô đối diện trống, hạt cuối nằm lại.
rule-capture-beyond = **Ăn.** Nếu ô liền sau hạt cuối là ô trống, bạn ăn số hạt ở ô tiếp theo.
rule-capture-relay = Điều này chỉ áp dụng ở nơi rải nối dừng lại.
rule-count-theirs = **Ăn.** Nếu hạt cuối rơi vào hàng đối thủ và làm số hạt trong ô thành { $counts }, bạn ăn ô đó.
rule-count-both = **Ăn.** Nếu hạt cuối làm số hạt trong ô thành { $counts }, ở hàng nào cũng vậy, bạn ăn ô đó.
even-number = số chẵn
rule-chain-back = **Ăn liên tiếp.** Khi ăn theo số hạt, bạn ăn luôn từng ô liền trước, chừng nào ô đó cũng đủ điều kiện.
rule-chain-on = **Ăn liên tiếp.** Sau khi ăn cách ô trống, cứ gặp một ô trống rồi đến một ô có hạt là bạn ăn tiếp.
rule-tuzdik = **Tuzdik.** Nếu hạt cuối làm một ô ở hàng đối thủ có ba hạt, bạn ăn ba hạt đó và ô ấy thành tuzdik của bạn, đánh dấu X. Trừ khi bạn đã có tuzdik, đó là ô cuối hàng, hoặc tuzdik của đối thủ trùng số ô.
rule-toll = Mọi hạt rơi vào tuzdik đều về kho của chủ tuzdik, dù ai rải.
rule-no-captures = **Không có ăn hạt**.
rule-feed = **Tiếp hạt.** Nếu hàng đối thủ trống, nước đi của bạn phải để lại hạt trong hàng đó.
rule-spare = Nếu hạt cuối sẽ ăn sạch hạt của đối thủ thì bạn **không ăn gì**.
rule-spare-fours = Dù vậy, ô bốn hạt vẫn bị lấy.
rule-pass = Ai có hàng trống thì **bỏ lượt** cho đến khi hàng có hạt trở lại.
rule-end-either = **Kết thúc** ngay khi một trong hai hàng trống.
rule-end-both = **Kết thúc** khi cả hai hàng trống.
rule-end-stuck = **Kết thúc** khi bên đến lượt không còn nước đi.
rule-end-early = Ván cũng kết thúc khi một kho có quá nửa số hạt, hoặc thế cờ lặp lại.
rule-end-third = Khi có hàng trống, thế cờ phải xuất hiện đến lần thứ ba.
rule-sweep-owner = Mỗi người thu hạt ở hàng mình, kho ai nhiều hạt hơn thì thắng.
rule-sweep-other = Ai có hàng trống thì thu hạt ở hàng bên kia; nếu không, mỗi người thu hàng mình. Kho ai nhiều hạt hơn thì thắng.
rule-last-four = Nếu sau một nước hai hàng chỉ còn **bốn hạt trở xuống**, số hạt đó thuộc về người được hạt sau cùng trong nước ấy, nếu không có ai thì thuộc về người vừa đi.
start-directions = Bên Vàng đi trước. Hàng dưới rải sang phải; hàng trên rải sang trái.

azigo-sow = **Rải** chỉ trong hàng của bạn, mỗi ô một hạt, hết ô cuối thì vòng về ô đầu. Ô có nhiều hạt thì để lại một; ô chỉ có một hạt thì hạt đó tiến một ô.
azigo-reserve = Hoặc rải từ **kho dự trữ**: bao nhiêu hạt tùy ý, bắt đầu từ ô đầu hàng của bạn.
azigo-capture = **Ăn.** Nếu ô đối diện hạt cuối có { $counts } hạt, số hạt đó vào kho dự trữ của bạn.
azigo-run = Các ô liền trước cũng vậy, lần ngược chiều rải và vòng qua đầu hàng, cho đến khi gặp ô có số hạt khác.
azigo-no-seeds = Đến lượt mà không còn hạt nào trong hàng lẫn kho dự trữ thì bạn thua.
azigo-finish = **Kết thúc.** Sau khi mỗi bên đi { moves }, ai có nhiều hạt hơn trong hàng và kho dự trữ thì thắng.

print = In
print-ready = **{ $game }**: bàn cờ để chơi bằng hạt thật, kèm luật chơi. Hãy in một mặt, trên giấy A4 hoặc Letter.
print-start = Đặt vào mỗi ô đúng số hạt ghi trong ô, rồi rải theo chiều mũi tên.
print-way-back = Đường chấm dẫn từ ô cuối hàng về ô đầu hàng.
print-first = Bên này đi trước
print-second = Bên này đi sau
print-sheet = Tờ { $number }/{ $sheets }
print-tape-to = Cắt theo đường này rồi dán vào tờ { $number }
print-covered-by = Đặt tờ { $number } ở đây
print-joining = In mọi tờ của bàn cờ cùng một tỉ lệ. Từ tờ thứ hai, cắt theo nét đứt bên trái, đặt lên tờ trước sao cho các nửa hình thoi khớp nhau, rồi dán lại.
origin-azigo = Azigo là trò chơi của người Igbo ở Nigeria. Luật này được ghi lại ở Aro Chuku; nơi khác có luật khác. Bản này khác truyền thống ở hai điểm: có giới hạn số nước, và kho dự trữ để lộ chứ không giấu.

origin-oware = Oware bắt nguồn từ người Akan ở Ghana. Đây là lối chơi abapa.
origin-mangala = Mangala là trò dùng trong thi đấu ở Thổ Nhĩ Kỳ. Tên gọi có từ thời Ottoman, còn bộ luật này có từ năm 2009. Một trận thi đấu gồm năm ván; ở đây mỗi ván tính riêng.
origin-congkak = Congkak được chơi khắp Đông Nam Á hải đảo, còn gọi là Sungka, Congklak và Dakon. Bản này khác truyền thống ở ba điểm: vốn dĩ hạt thường được rải theo chiều kim đồng hồ, hai người hay đi nước đầu cùng lúc, và còn các hiệp sau với ô bị "cháy". Khi đi đầu một mình, người đi trước có thể thắng trước khi người kia kịp đi, nên trò này không xếp hạng.
origin-ayoayo = Ayoayo là trò chơi của người Yoruba ở Nigeria. Trò ayò ọlọ́pọ́n nổi tiếng hơn thì chính là Oware. Giới hạn 500 đợt và luật kết thúc khi lặp thế cờ là do bản này thêm vào, để nước nào, ván nào cũng có hồi kết.

origin-togyzkumalak = Togyzkumalak là trò chơi của người Kazakh và Kyrgyz, ở Kyrgyzstan gọi là Toguz korgool. Luật kết thúc khi lặp thế cờ là do bản này thêm vào, để ván nào cũng có hồi kết. Bản này cũng thu hạt trên hai hàng sau khi một bên thắng quá nửa, việc đó không bao giờ đổi người thắng.
origin-bestemshe = Bestemshe là họ hàng cỡ nhỏ của Togyzkumalak, của người Kazakh. Luật kết thúc khi lặp thế cờ là do bản này thêm vào, để ván nào cũng có hồi kết. Bản này cũng thu hạt trên hai hàng sau khi một bên thắng quá nửa, việc đó không bao giờ đổi người thắng.
also-called = Còn gọi là { $names }.
origin-bohnenspiel = Bohnenspiel từng được người Đức vùng Baltic và Phổ chơi, và được Jahn mô tả năm 1923. Luật kết thúc khi lặp thế cờ là do bản này thêm vào.
origin-al-manqala = Al-manqala bắt nguồn từ Palestine và Syria. Theo truyền thống, những hạt cứ chạy vòng mãi được chia đôi, còn ở đây hàng ai nấy thu. Hàng bị ăn sạch cũng được thu hạt, đó là cách hiểu của bản này.
origin-vai-lung-thlan = Vai Lung Thlan là trò chơi của người Mizo ở Ấn Độ, được Shakespear mô tả năm 1912. Các luật kết thúc sớm là do bản này thêm vào.
origin-nam-nam = Nam-nam bắt nguồn từ người Akan ở Ghana. Theo truyền thống, người ta chơi nhiều hiệp để giành ô; ở đây chỉ có một hiệp. Giới hạn số đợt và các luật kết thúc sớm là do bản này thêm vào.
origin-hoyito = Hoyito bắt nguồn từ Cộng hòa Dominica. Trò này cũng được chơi nhiều hiệp; ở đây chỉ có một hiệp. Giới hạn số đợt và các luật kết thúc sớm là do bản này thêm vào. Người đi sau thắng phần lớn các ván, nên trò này không xếp hạng.
origin-endodoi = Endodoi là trò chơi của người Maasai, với bàn cờ nhiều cỡ khác nhau. Giới hạn số đợt và các luật kết thúc sớm là do bản này thêm vào.
origin-pallanguzhi = Pallanguzhi là trò chơi của người Tamil, có nhiều biến thể địa phương. Theo truyền thống, người ta chơi nhiều hiệp; ở đây chỉ có một hiệp, với sáu hạt như Durai ghi lại năm 1928. Giới hạn số đợt và các luật kết thúc sớm là do bản này thêm vào.

## House rules

house-rules = Luật riêng
workshop-advice = Trả lời câu nào tùy ý trong bốn câu hỏi. Bấm Lưu để đặt tên cho bộ luật này và dùng trong cả máy chủ.
workshop-changed = Bộ luật này khác với bản đã lưu dưới tên **{ $name }**.
workshop-known = Đây là luật của **{ $game }**.
workshop-code = Ở máy chủ bất kỳ, hãy điền `rules` là { $code }
workshop-board = Bàn cờ
    .question = Bàn cờ trông thế nào?
workshop-sowing = Cách rải
    .question = Rải hạt thế nào?
workshop-capturing = Cách ăn
    .question = Ăn hạt thế nào?
workshop-end = Kết thúc
    .question = Ván kết thúc thế nào?
workshop-more = Thay đổi khác
workshop-row-field = Số hạt từng ô, ví dụ 1,2,3,4,5,6
workshop-try = Chơi thử
workshop-copy = Chép về xưởng luật của tôi
workshop-author = Tác giả: **{ $name }**
workshop-save-changes = Lưu thay đổi
workshop-save-new = Lưu thành bản mới
workshop-remove-question = Xóa **{ $name }** khỏi máy chủ này? Các ván dùng bộ luật đó vẫn giữ nguyên luật.
workshop-remove-yes = Có, xóa đi
fair = Có công bằng không?
fair-played = **Ước tính** từ { $games } ván giữa hai máy ngang sức: bên đi trước đạt **{ $score }%** số điểm, một ván thường dài { moves }, và { $draws }% số ván là hòa.
fair-proven = { $winner ->
    [first] **Đã chứng minh:** nếu đi tối ưu, bên đi trước thắng cách biệt { $seeds } hạt.
    [second] **Đã chứng minh:** nếu đi tối ưu, bên đi sau thắng cách biệt { $seeds } hạt.
   *[nobody] **Đã chứng minh:** nếu đi tối ưu thì hòa.
}
fair-differs = Người cũng mắc lỗi như các máy đó, nên các ván của bạn sẽ giống ước tính hơn là giống cách đi tối ưu.
fair-verdict = { $verdict ->
    [endless] Ván của trò này quá dài, không thử được trong vài giây.
    [over-at-once] ⚠️ Trò này gần như kết thúc ngay lập tức.
    [never-scores] ⚠️ Không ai được hạt nào cho đến lúc thu hạt cuối ván.
    [first] ⚠️ Trên thực tế, bên đi trước có lợi hơn.
    [second] ⚠️ Trên thực tế, bên đi sau có lợi hơn.
    [dull] ⚠️ Cân bằng nhưng tẻ nhạt: phần lớn các ván hòa hoặc sớm kết thúc.
   *[fair] ✅ Hai bên có cơ hội như nhau.
}
fair-nearby = Chỉ cần một thay đổi, bên đi trước sẽ đạt { $score }% số điểm: { $change }.
fair-no-nearby = Mình không tìm được thay đổi đơn lẻ nào khắc phục được.
fair-use = Áp dụng thay đổi đó
workshop-saved-by = Do **{ $name }** lưu. Khi thách đấu, hãy điền tên bộ luật vào `rules`.
workshop-removed = Đã xóa **{ $name }**. Các ván dùng bộ luật đó vẫn giữ nguyên luật.
refusal-rules-removed = Bộ luật đó đã bị xóa.
workshop-presets = Bắt đầu từ một trò có sẵn
workshop-saved = Đã lưu trong máy chủ này
save = Lưu
save-form = Lưu bộ luật này
save-form-field = Tên bộ luật
remove = Xóa
challenge-anyone = Thách đấu mọi người

## Lessons

learners-friend = Đối thủ
exercise-heading = { $game }, bài { $number }/{ $exercises }: { $title }
exercise-did = { $fell ->
    [own] Bạn rải { $sowing }, và hạt cuối rơi vào ô { $bowl } của bạn.
    [across] Bạn rải { $sowing }, và hạt cuối rơi vào ô { $bowl } ở hàng bên kia.
   *[store] Bạn rải { $sowing }, và hạt cuối rơi vào kho của bạn.
}
exercise-captured = { $fell ->
    [own] Bạn rải { $sowing }, hạt cuối rơi vào ô { $bowl } của bạn và ăn { $seeds } hạt.
   *[across] Bạn rải { $sowing }, hạt cuối rơi vào ô { $bowl } ở hàng bên kia và ăn { $seeds } hạt.
}
exercise-wrong = Chưa đúng, bạn thử lại nhé.
lesson-bao-notation = Một nước được ghi bằng tên ô và một mũi tên. Dấu sao nghĩa là nước đó không ăn gì.
lesson-welcome = Ai gom được nhiều hạt vào kho hơn thì thắng. Kho của bạn nằm cạnh tên bạn.
lesson-side = { $row ->
    [top] Bạn chơi hàng trên, rải sang trái.
    [top-clockwise] Bạn chơi hàng trên, rải sang phải.
    [bottom-clockwise] Bạn chơi hàng dưới, rải sang trái.
   *[bottom] Bạn chơi hàng dưới, rải sang phải.
}
lesson-other = Học một trò khác
lesson-title = { $topic ->
    [sow] Rải
    [large-bowl] Rải vòng sang
    [full-lap] Rải trọn vòng
    [relay] Rải nối
    [go-again] Đi tiếp
    [fours] Ô bốn hạt
    [capture] Ăn
    [count] Ăn theo số hạt
    [run] Ăn liên tiếp
    [tuzdik] Tạo tuzdik
    [toll] Nuôi tuzdik
    [feed] Tiếp hạt
    [spare] Không ăn sạch
    [pass] Bỏ lượt
    [last-four] Bốn hạt cuối
   *[finish] Kết thúc và đếm hạt
}
lesson-goal = { $topic ->
    [sow] **Bấm { $bowl }.**
    [large-bowl] **Hãy rải ô duy nhất sang được hàng bên kia.**
    [full-lap] **Hãy rải ô duy nhất đi được trọn một vòng.**
    [relay] **Tìm nước dẫn đến rải nối.**
    [go-again] **Tìm ô có số hạt vừa đủ tới kho của bạn.**
    [fours] **Tìm nước tạo ra ô bốn hạt.**
    [capture] **Tìm nước ăn theo cách này.**
    [count] **Tìm nước ăn theo cách này.**
    [run] **Tìm nước ăn liên tiếp.**
    [tuzdik] **Tìm nước tạo tuzdik.**
    [toll] **Hãy rải một hạt vào tuzdik của bạn.**
    [feed] **Hãy đi nước duy nhất làm được điều đó.**
    [spare] **Tìm nước lẽ ra sẽ ăn sạch, rồi xem sao.**
    [pass] **Tìm nước khiến đối thủ phải bỏ lượt.**
    [last-four] **Tìm nước để lại ít hạt như vậy.**
   *[finish] **Tìm nước kết thúc ván và giành phần thắng.**
}
course-done = Bạn sẵn sàng rồi. Hãy thử `/mancala computer`, hoặc rủ bạn bè bằng `/mancala challenge`.
course-short = Ván đầu tiên nên chơi bản ngắn: { $settings }.
course-play-short = Chơi ván ngắn
course-variants = Bài học dùng bàn cờ nhỏ riêng. Nút Luật trên mỗi bàn cờ cho biết kích cỡ và giới hạn của ván đó.
try-again = Thử lại

lesson-azigo-sow = Rải
    .task = Bài này dùng mỗi bên tám ô. Bạn chơi hàng dưới, rải dọc hàng sang phải. Luôn để lại một hạt, trừ khi ô chỉ có một hạt. **Bấm A.**
    .praise = Một hạt nằm lại, bốn hạt rơi vào B, C, D và E.
lesson-azigo-round = Rải vòng lại
    .task = Bạn chỉ rải trong hàng của bạn. Hết ô cuối thì vòng về ô đầu. **Hãy rải ô vòng được về A.**
    .praise = Hạt rơi vào H, A và B. Không hạt nào sang hàng bên kia cả.
lesson-azigo-capture = Ăn
    .task = **Hãy ăn số hạt ở ô E.**
    .praise = Hạt ăn được sẽ vào kho dự trữ, tức là kho cạnh tên bạn.
lesson-azigo-reserve = Kho dự trữ
    .task = Giờ bạn chơi hàng trên, bắt đầu từ H và rải sang trái. Bạn có thể rải bao nhiêu hạt tùy ý từ kho dự trữ, kể từ ô đầu đó. **Bấm Dự trữ, rồi rải vừa đủ để ăn số hạt ở ô E.**
    .praise = Bốn hạt: H, G, F, E. Số hạt ở ô đối diện thuộc về bạn.
lesson-azigo-finish = Kết thúc
    .task = Bạn lại chơi hàng dưới. Ai không còn hạt trong hàng lẫn kho dự trữ thì thua. **Hãy ăn nốt những hạt cuối của đối thủ.**
    .praise = Bạn thắng rồi. Phần lớn các ván thì kết thúc khi hết số nước, lúc đó ai nhiều hạt hơn trong hàng và kho dự trữ sẽ thắng.

## Settings

settings-title = Cài đặt của bạn
settings-board = Bàn cờ: { $state }
settings-notifications = Thông báo: { $state }
settings-still = hình tĩnh
settings-everywhere = Các cài đặt này dùng cho mọi máy chủ. Kiểu hiển thị áp dụng cho bàn riêng của bạn, hoặc cho bàn chung nếu bạn không có bàn riêng.
state-on = bật
state-off = tắt
switch-reminders = Lời nhắc
    .about = nhắn khi một ván chậm đang chờ bạn hoặc đã kết thúc
switch-turn-pings = Báo lượt
    .about = nhắn ngay khi đến lượt bạn
switch-text-board = Bàn cờ dạng chữ
    .about = ghi số hạt bằng văn bản cạnh hình, trong các ván của bạn
switch-turn-board = Xoay bàn cờ
    .about = khi người đấu với người, ai đến lượt thì ở hàng dưới
switch-data-saver = Tiết kiệm dữ liệu
    .about = các ván của bạn chỉ dùng văn bản, không có hình
switch-moving-board = Bàn cờ động
    .about = mỗi lượt được rải từng hạt, trừ khi tính giờ cho cả ván
switch-dms = Bàn cờ qua tin nhắn riêng
    .about = mỗi lượt của ván chậm được gửi đến bạn trên một bàn riêng
dms-offer = Lần sau bạn có muốn nhận từng lượt qua tin nhắn riêng, với bàn cờ nhìn từ phía bạn không? Mình chỉ hỏi một lần; bạn cũng có thể bật trong `/mancala settings`.
dms-hello = Lượt của bạn trong các ván chậm sẽ được gửi vào đây. Dùng `/mancala settings` để tắt.
dms-stopped = { $you }, mình không nhắn riêng được cho bạn về ván với **{ $opponent }**, nên đã tắt bàn cờ qua tin nhắn riêng.
refusal-dms-closed = Mình không nhắn riêng được cho bạn, nên các bàn cờ vẫn ở kênh cũ. Hãy cho phép tin nhắn trực tiếp trong Cài đặt quyền riêng tư của một máy chủ có cả bạn và mình, rồi thử lại.
refusal-dm-failed = Discord đang không nhận tin nhắn riêng của mình, nên chưa có gì thay đổi. Một phút nữa bạn thử lại nhé.
refusal-pool-off = Người vận hành bot đã tắt tính năng tìm đối thủ. Bạn vẫn dùng được `/mancala challenge` và `/mancala computer`.
refusal-barred = Người vận hành bot đã cấm bạn vào sảnh chung. Xem cách liên hệ với họ trong `/mancala help`.
refusal-pool-dms-closed = Bàn cờ sẽ đến qua tin nhắn riêng, mà mình không nhắn được cho bạn, nên mình chưa tìm. Hãy cho phép tin nhắn trực tiếp trong Cài đặt quyền riêng tư của một máy chủ có cả bạn và mình, rồi thử lại.
refusal-not-rated = Sảnh chung chỉ chơi trò có xếp hạng, mà trò đó thì không. Với `/mancala challenge` thì trò nào cũng được.
refusal-pool-private = Ván ở sảnh chung không bao giờ được đăng lên kênh.
refusal-avoided = Bạn đã yêu cầu không ghép cặp với họ nữa.
refusal-in-quick-game = Bạn đang có một ván nhanh. Hãy chơi xong trước đã: dùng `/mancala board` để xem.
refusal-rematch-asked = Bạn đã mời tái đấu rồi. Dùng `/mancala find` để tìm đối thủ mới.
my-side = Phía của tôi
export = Bản sao dữ liệu của tôi
export-ready = Đây là mọi thứ mình lưu về bạn. Thời gian tính bằng giây kể từ năm 1970.
export-part = Các ván của bạn không vừa một tệp. Bấm Tiếp để lấy thêm. Thời gian tính bằng giây kể từ năm 1970.
export-last = Đây là tệp dữ liệu cuối cùng của bạn.
export-description = Dữ liệu của bạn
forget = Quên tôi đi
forget-question =
    Quên bạn ở mọi nơi? Bạn sẽ đầu hàng các ván đang chơi, các lời thách đấu bị đóng, ID và tên của bạn bị xóa khỏi dữ liệu của mình. Hệ số của bạn cũng mất theo. Không thể hoàn tác.
    -# Tin nhắn đã có trên Discord vẫn còn đó. Nếu bạn từng chơi ở sảnh chung, mã băm ID của bạn được giữ cùng các ván đó trong 30 ngày, phòng khi có báo cáo.
forget-yes = Có, quên tôi đi
forget-failed = Mình không truy cập được dữ liệu, nên có thể mới làm xong một phần. Lát nữa bạn bấm lại nút nhé.
forgotten-already = Mình không còn biết bạn nữa, nên chẳng còn gì để quên.
forgotten = Xong: đã đầu hàng { $games } ván, và mình không còn biết bạn nữa. Bạn luôn có thể trở lại như một người mới.

## Moderation

pairing = { $south } gặp { $north }
cancelled = Lần bấm này không thay đổi gì.
abort-which = Bạn muốn dừng ván nào? Đây là các ván mới nhất; dùng `player` để lọc.
abort-nothing = Không có ván nào đang chơi để dừng.
abort-question = Dừng ván giữa **{ $south }** và **{ $north }**? Ván sẽ không có kết quả và không thể chơi tiếp.
abort-yes = Có, dừng ván
aborted = Đã dừng ván, không tính kết quả.
void-which = Bạn muốn hủy kết quả nào? Đây là các kết quả mới nhất; dùng `player` để lọc.
void-question = Hủy kết quả ván **{ pairing }**? { $result } Hệ số của mùa sẽ được tính lại, bỏ ván này. Không thể hoàn tác.
void-yes = Có, hủy kết quả
void-all = Hủy mọi kết quả của họ
void-all-question = Hủy mọi kết quả xếp hạng và kết quả giải đấu của **{ $name }**, trong mọi mùa? Hệ số và bảng điểm các giải sẽ được tính lại, bỏ các ván đó. Không thể hoàn tác.
void-all-yes = Có, hủy tất cả
voided = Đã hủy { $results } kết quả và tính lại hệ số.
unrank-which = Bạn muốn gỡ ai khỏi bảng xếp hạng? Đây là những người đứng đầu; dùng `player` để tìm bất kỳ ai theo tên hoặc ID.
pick-a-player = Chọn người chơi
unrank-question = Gỡ **{ $name }** khỏi bảng xếp hạng? Mọi kết quả vẫn giữ nguyên, và họ sẽ trở lại sau ván xếp hạng tiếp theo.
unrank-yes = Có, gỡ khỏi bảng
unranked = **{ $name }** đã được gỡ khỏi bảng xếp hạng cho đến ván xếp hạng tiếp theo.
season-question = Kết thúc mùa { $season }? Mọi người bắt đầu lại từ 1500, còn bảng cũ vẫn xem được trong bảng xếp hạng.
season-yes = Có, mở mùa mới
season-begun = Mùa { $season } đã bắt đầu.
default-rules = Luật mặc định của máy chủ này là **{ $game }**.
default-rules-unrated = Luật mặc định của máy chủ này là **{ $game }**. Các ván theo luật này không xếp hạng.
erase-question = Xóa mọi ván của máy chủ này, kể cả ván đang chơi, cùng hệ số, các mùa, luật đã lưu và người chơi? Không thể hoàn tác.
erase-yes = Có, xóa tất cả
erased = Mọi thứ mình lưu cho máy chủ này đã được xóa.
message-erased = Mục này đã đóng: quản trị viên đã xóa dữ liệu của máy chủ.

## Help

help =
    ### Chơi mancala cùng bạn bè
    Chọn một ô của bạn, hạt trong ô sẽ được rải lần lượt quanh bàn. Kho ai nhiều hạt hơn thì thắng.
    `/mancala play` ván của bạn, lời thách đấu đang mở, ván mới
    `/mancala learn` bài học hai phút
    `/mancala board` đưa ván của bạn xuống cuối kênh

help-play =
    {"**"}Chơi**
    `/mancala play` ván của bạn, lời thách đấu đang mở, ván mới
    `/mancala challenge` thách bạn bè, hoặc bất kỳ ai
    `/mancala find` tìm đối thủ từ mọi máy chủ
    `/mancala computer` năm cấp, từ nhập môn đến hoàn hảo
    `/mancala crowd` cả kênh bỏ phiếu từng nước
    `/mancala board` đưa ván của bạn xuống cuối kênh
    `/mancala puzzle` mỗi ngày một câu đố mới
    -# Bấm Thêm trên bàn cờ để đề nghị hòa, xin đi lại hoặc đầu hàng.
    .label = Chơi

help-learn =
    {"**"}Học**
    `/mancala learn` bài học hai phút
    `/mancala rules` Mancala, Oware, Togyzkumalak và nhiều trò khác
    `/mancala study` xem từng nước của thế cờ hay ván bất kỳ
    `/mancala train` luyện từ chính sai lầm của bạn
    `/mancala house-rules` tự đặt luật riêng
    .label = Học

help-climb =
    {"**"}Leo hạng**
    `/mancala tournament` ván tiếp theo của bạn và bảng điểm
    `/mancala leaderboard` bảng xếp hạng của máy chủ
    `/mancala profile` hệ số và thành tích
    `/mancala history` xem lại và phân tích ván cũ
    `/mancala settings` ngôn ngữ, lời nhắc, dữ liệu của bạn
    .label = Leo hạng

help-moderator =
    {"**"}Quản trị**
    `/mancala-admin tournament` mở giải đấu tự vận hành
    `/mancala-admin leaderboard` đăng bảng xếp hạng tự cập nhật
    `/mancala-admin puzzle` đăng câu đố ở đây mỗi ngày
    `/mancala-admin abort` dừng một ván
    `/mancala-admin void` hủy kết quả
    `/mancala-admin unrank` gỡ một người khỏi bảng
    `/mancala-admin season` mở mùa mới
    `/mancala-admin rules` đặt luật mặc định của máy chủ
    `/mancala-admin language` đặt ngôn ngữ của máy chủ
    `/mancala-admin erase` xóa dữ liệu của máy chủ
    .label = Quản trị

## When something has gone wrong

database-failed = Mình không truy cập được dữ liệu, nên chưa có gì thay đổi. Lát nữa bạn thử lại nhé.
broke = Phía mình gặp trục trặc. Ván của bạn vẫn an toàn; bạn thử lại nhé.
no-files = Discord không cho mình gửi tệp ở đây. Hãy thử ở máy chủ khác, hoặc nhắn riêng với mình.
was-slow = Xin lỗi đã để bạn chờ. Có ngay đây.
too-slow-for-a-form = Mình không kịp mở biểu mẫu. Bạn bấm lại nhé.

## Refusals

refusal-unreadable = Mình không hiểu yêu cầu đó. Dùng `/mancala board` để mở ván của bạn, và `/mancala help` để xem các lệnh khác.
refusal-no-such-game = Mình không có dữ liệu về ván đó. Dùng `/mancala challenge` để bắt đầu ván mới.
refusal-damaged = Dữ liệu ván đó bị hỏng, nên không thể hiển thị hay chơi tiếp. Dùng `/mancala challenge` để bắt đầu ván mới.
refusal-busy = Mình đang rất bận, và chưa có gì thay đổi. Lát nữa bạn thử lại nhé.
refusal-too-much-at-once = Bạn gửi nhiều yêu cầu cùng lúc quá, nên mình bỏ qua yêu cầu này. Hãy thử lại khi các yêu cầu kia đã được trả lời.
refusal-too-many-files = Mình vừa gửi bạn nhiều tệp lớn. Vài phút nữa bạn thử lại nhé.
refusal-in-hand = Mình đang xử lý. Lần bấm đầu của bạn sắp có trả lời.
refusal-challenged-self = Bạn không thể tự thách đấu. Hãy chọn một người bạn, để trống `opponent` để thách bất kỳ ai, hoặc thử `/mancala computer`.
refusal-challenged-bot = Bot khác không bấm được nút của mình. Hãy chọn một người, hoặc thử `/mancala computer`.
refusal-own-challenge = Đây là lời thách đấu của chính bạn. Hãy chờ trả lời, hoặc bấm Sửa để thay đổi hay rút lại.
refusal-not-your-challenge = Lời thách đấu này dành cho người khác. Dùng `/mancala challenge` để tự thách đấu.
refusal-not-challenger = Chỉ người thách đấu mới có thể rút lại hoặc đổi điều kiện.
refusal-open-to-all = Lời thách đấu này dành cho mọi người, nên bạn không cần từ chối.
refusal-just-challenged = Bạn vừa gửi lời thách đấu đó, và nó vẫn đang mở.
refusal-just-started = Bạn vừa bắt đầu ván đó. Dùng `/mancala board` để mở.
refusal-hidden = Ở đây Discord sẽ chỉ hiện nội dung này cho bạn, không ai khác thấy được. Hãy thử ở kênh mà bạn được gửi tin và dùng ứng dụng bên ngoài, hoặc trong tin nhắn riêng với bạn bè.
refusal-too-many-challenges = Bạn đã có tối đa { $most } lời thách đấu đang mở. Hãy rút bớt một lời trước.
refusal-too-many-games = Bạn đã có tối đa { $most } ván đang chơi. Hãy chơi xong một ván trước; xem danh sách bằng `/mancala board`.
refusal-challenger-too-busy = Người thách đấu đã có tối đa { $most } ván đang chơi. Hãy thử lại khi họ xong một ván.
refusal-spectator = Bạn đang là người xem ván này. Dùng `/mancala challenge` để mở ván của riêng bạn.
refusal-not-your-turn = Chưa đến lượt bạn.
refusal-your-move = Đến lượt bạn rồi, hãy chọn một ô. Như vậy là bạn đã có mặt.
refusal-forfeited = Bạn đã bị xử thua ván này. Dùng `/mancala tournament` để xem tiếp theo là gì.
refusal-moved-on = Ván đã đi tiếp, nên lần bấm này không thay đổi gì. Hãy xem tình hình trên bàn cờ.
refusal-game-over = Ván đó đã kết thúc.
refusal-game-not-over = Chỉ dùng được với ván đã kết thúc.
refusal-not-a-number = "{ $typed }" không phải số hạt. Hãy viết bằng chữ số, ví dụ 3.
refusal-no-open-games = Bạn không có ván nào đang chơi ở đây. Dùng `/mancala challenge` hoặc `/mancala computer` để bắt đầu.
refusal-brought-already = Lượt này bạn đã chuyển bàn cờ một lần, và đồng hồ của đối thủ đang chạy. Sau khi họ đi, bạn có thể chuyển lần nữa.
refusal-no-hints = Chỉ có gợi ý khi chơi với máy.
refusal-no-moves-yet = Chưa có nước đi nào.
refusal-own-offer = Đó là đề nghị của chính bạn. Hãy chờ trả lời, hoặc bấm Từ chối để rút lại.
refusal-offer-pending = Trên bàn cờ đã có một đề nghị. Cần trả lời đề nghị đó trước.
refusal-offered-already = Bạn đã đề nghị ở thế cờ này rồi. Sau nước tới, bạn có thể đề nghị lại.
refusal-offers-used-up = Đã có { $most } đề nghị của bạn không được chấp nhận, mức tối đa cho một ván.
refusal-nothing-to-take-back = Bạn chưa đi nước nào, nên không có gì để đi lại.
refusal-rematch-offered = Đã có lời mời tái đấu rồi. Hãy tìm ở bên dưới, hoặc dùng `/mancala challenge`.
refusal-rematch-begun = Ván tái đấu đó đã bắt đầu. Dùng `/mancala board` để mở các ván của bạn, hoặc `/mancala challenge` để chơi ván khác.
refusal-rematch-there = Mình không đăng được ở nơi ván đó diễn ra. Hãy bấm Tái đấu trên bàn cờ ở đó.
rematch-posting = Mình đang đăng ván tái đấu của bạn trong { $channel }.
refusal-shared-already = Bản xem lại của ván này đã được chia sẻ rồi.
refusal-opponent-gone = Đối thủ của bạn không còn trong dữ liệu của mình. Dùng `/mancala challenge` để bắt đầu ván mới.
refusal-no-random-start = Luật này không có khởi đầu ngẫu nhiên. Hãy bỏ `start`, hoặc chọn trò khác.
refusal-no-level-start = Bàn cân bằng chỉ được chứng minh cho `mancala` và `kalah` ở kích cỡ thông thường.
refusal-large-handicap = Ở trò này, `handicap` tối đa là { $most }, dù chấp bên nào.
refusal-needs-server = Việc đó cần một máy chủ đã thêm bot. Bạn vẫn có thể chơi ở đây, không xếp hạng.
refusal-bot-missing = Máy chủ này có lệnh của mình nhưng chưa thêm bot, nên mình không thể nhắc người chơi, tự cập nhật bàn cờ, tổ chức giải hay đăng câu đố hằng ngày. Người có quyền Quản lý máy chủ có thể thêm bot: <{ $link }>
refusal-not-moderator = Việc đó dành cho quản trị viên: cần quyền Quản lý máy chủ.
refusal-not-host = Việc đó dành cho người tổ chức và quản trị viên: cần quyền Quản lý sự kiện hoặc Quản lý máy chủ.
refusal-no-such-entrant = Người đó không tham gia giải này.
refusal-removed = Người tổ chức đã gạch tên bạn khỏi giải này.
refusal-not-author = Chỉ tác giả hoặc quản trị viên mới có thể sửa hay xóa bộ luật đó.
refusal-default-rules = Đó là luật mặc định của máy chủ, nên chỉ quản trị viên mới sửa được. Bạn có thể lưu bản của bạn dưới tên mới.
rules-bad-row = "{ $typed }" không phải một hàng. Hãy viết 1 đến 20 số, mỗi số từ 0 đến 12 và không phải toàn số 0, ví dụ row=1,2,3,4,5,6.
rules-row-and-size = Chỉ dùng row, hoặc bowls và seeds: hàng không đều đã có số hạt riêng.
rules-bad-code = "{ $typed }" không phải mã đầy đủ. Hãy sao chép lại.
refusal-bad-name = Tên phải dài từ 1 đến { $most } ký tự. Bấm Lưu để thử tên khác.
refusal-name-is-rules = Tên đó trùng với cách viết một bộ luật. Bấm Lưu để thử tên khác.
refusal-name-taken = Máy chủ này đã có bộ luật mang tên đó. Bấm Lưu để thử tên khác.
refusal-too-many-house-rules = Máy chủ này đã lưu tối đa { $most } bộ luật. Hãy xóa bớt một bộ trước.
refusal-nothing-to-void = Không có kết quả xếp hạng nào để hủy.
refusal-nobody-ranked = Mình không thấy ai như vậy trên bảng xếp hạng.
refusal-unfinished = Mình đang làm dở thì mất kết nối với dữ liệu. Khi kết nối lại, mình sẽ tự làm nốt.
refusal-study-gone = Bàn nghiên cứu đó đã hết hạn vì một tuần không dùng. Dùng `/mancala study` hoặc bấm Phân tích để mở bàn khác.
refusal-still-playing = Thế cờ đó thuộc một ván bạn đang đấu với người khác. Hãy nghiên cứu sau khi ván kết thúc.
refusal-still-puzzling = Như vậy sẽ lộ lời giải một câu đố bạn chưa làm xong. Câu hôm nay có ở `/mancala puzzle`.
refusal-other-line = Sau đó bạn đã thử biến khác. Hãy yêu cầu lại từ bàn nghiên cứu.
refusal-exercise-gone = Mình không còn giữ bài tập đó. Dùng `/mancala train` để mở bài khác.
refusal-no-clear-mistake = Xem kỹ hơn thì mình không thấy sai lầm rõ rệt nào của bạn trong ván đó để thử lúc này.
refusal-no-best-move = Ở đó không có nước nào tốt hơn hẳn, nên không có gì để tìm.
refusal-position-shared = Bạn đã chia sẻ thế cờ đó ở đây rồi.
refusal-share-gone = Thế cờ đó không nhận câu trả lời nữa.
refusal-channel-has-crowd = Kênh này đang có một ván tập thể: { $link }
refusal-no-such-vote = Mình không dùng được "{ $typed }" cho `vote`. Hãy điền thời gian kèm đơn vị, từ `15s` đến `1d`, ví dụ `30s` hoặc `5m`.
refusal-teams-have-no-level = Khi có `teams` thì máy không chơi, nên hãy bỏ `level`.
refusal-vote-closed = Lần bỏ phiếu đó đã chốt, nên phiếu này không được tính. Vài giây nữa bàn cờ sẽ hiện lần bỏ phiếu tiếp theo.
refusal-other-team = Bạn ở đội bên kia. Đến lượt đội bạn thì bạn mới bỏ phiếu được.
refusal-not-starter = Chỉ người mở ván này hoặc quản trị viên mới có thể dừng ván.
refusal-crowd-is-playing = Thế cờ đó thuộc một ván tập thể đang diễn ra. Hãy nghiên cứu sau khi ván kết thúc.
refusal-no-more-puzzles = Bạn đã thử hết các câu đố luyện tập. Ngày mai sẽ có câu đố hằng ngày mới.
refusal-puzzle-shared = Bạn đã chia sẻ kết quả này rồi.
refusal-card-shared = Bộ luật này vừa được chia sẻ ở đây trong mười phút qua.
refusal-no-such-zone = Mình không biết múi giờ "{ $typed }". Hãy viết tên một thành phố lớn gần bạn, độ lệch như `UTC+1`, hoặc giờ hiện tại trên đồng hồ của bạn.
refusal-which-zone = "{ $typed }" chưa đủ để xác định múi giờ. Hãy điền một trong số này vào `zone`: { $choices }.
refusal-cannot-post = Mình không tự đăng bàn cờ ở đây được. Mình cần quyền Xem kênh, Gửi tin nhắn và Đính kèm tệp, và nơi đăng không được là chủ đề riêng tư.
refusal-no-such-time = Mình không hiểu "{ $typed }" là lúc nào. Hãy viết như `90m`, `20:00` hoặc "thứ Sáu 8 giờ tối", hoặc dán dấu thời gian của Discord.
refusal-time-too-far = Thời điểm đó xa quá. Tối đa là { $most } ngày.
refusal-which-time = Chưa có gì được đăng. Hãy dùng lại lệnh, điền đúng thời điểm bạn muốn vào `starts`.
doubt-wait-or-clock = Đó là khoảng thời gian chờ, hay giờ trong ngày?
doubt-date = Ngày đó có hai cách hiểu. Đâu là ngày, đâu là tháng?
doubt-zone = Có nhiều múi giờ mang tên đó. Ý bạn là múi giờ nào?
doubt-span = Đó là hai mốc giờ, mà mình chỉ cần giờ bắt đầu. Bắt đầu lúc nào?
doubt-half-of-day = Giờ đó là trước hay sau 12 giờ trưa?
doubt-hour = Lúc mấy giờ? Hãy ghi giờ đầy đủ.
doubt-night = Đó là đêm trước hay đêm sau ngày ấy?
doubt-week = Là tuần này hay tuần sau?
doubt-weekday = Ngày đó rơi vào một thứ khác trong tuần. Ý bạn là ngày nào?
doubt-clocks-change = Lúc đó đổi giờ theo mùa, nên giờ ấy bị bỏ qua hoặc lặp hai lần. Ý bạn là lúc nào?
doubt-past = Thời điểm đó đã qua. Ý bạn là lúc nào?
refusal-long-tournament-name = Tên giải đấu dài tối đa { $most } ký tự.
refusal-too-many-tournaments = Máy chủ này đã có tối đa { $most } giải đang mở. Hãy hủy bớt một giải trước.
refusal-no-tournament = Mình không thấy giải nào ở đây. Quản trị viên có thể mở giải bằng `/mancala-admin tournament`.
refusal-tournament-over = Giải đó đã kết thúc.
refusal-tournament-full = Giải đó đã đủ số người tối đa là { $most }.
refusal-last-round = Vòng cuối đã bắt đầu, nên không kịp tham gia nữa.
refusal-field-closed = Thể thức này không nhận thêm người sau khi đã bắt đầu.
refusal-knocked-out = Bạn đã bị loại khỏi giải này.
refusal-rounds-are-fixed = `rounds` chỉ dành cho hệ Thụy Sĩ. Ở các thể thức khác, số vòng tùy theo số người chơi.
refusal-arena-options = Đấu trường cần `pace` nhanh, như `blitz` hay `10+5`, và không có `rounds`, `games` hay `pause`.
refusal-minutes-of-arena = Chỉ đấu trường mới có `minutes`.
refusal-cannot-mention = Chính bạn không có quyền đề cập vai trò đó, hoặc đó là everyone, nên chưa có gì được đăng.
refusal-bot-cannot-mention = Mình không đề cập được vai trò đó, nên chưa có gì được đăng. Hãy cho mọi người đề cập vai trò đó, hoặc cho mình đề cập mọi vai trò ở đây.
refusal-too-late-to-leave = Bạn đã đi trong ván này, nên chỉ có thể đầu hàng. Ở ván sau, bạn có thể rời trận trước khi đi nước đầu.
refusal-no-such-pace = Mình không hiểu nhịp chơi "{ $typed }". Hãy viết `blitz`, `live`, `daily` hoặc `relaxed`; số phút cộng số giây từ `1+0` đến `180+180`; hoặc số ngày mỗi nước từ `1d` đến `14d`.
refusal-which-pace = "{ $typed }" chưa rõ là phút hay ngày. Hãy điền đầy đủ vào `pace`: { $choices }.
refusal-not-entered = Bạn không tham gia giải này, nên không có gì thay đổi.
refusal-too-few-to-start = Cần hai người chơi mới bắt đầu được.
refusal-no-take-backs = Trong giải đấu không được đi lại.
refusal-not-beaten = Nút đó dành cho người không thể đuổi kịp nữa. Muốn đầu hàng, hãy bấm Thêm.
refusal-no-such-season = Máy chủ này không có mùa đó.

illegal-game-over = Không đi được: ván đã kết thúc.
illegal-no-such-bowl = Không đi được: bàn này không có ô { $bowl }.
illegal-empty-bowl = Không đi được: ô { $bowl } đang trống.
illegal-must-feed = Không đi được: hàng bên kia đang trống, nên phải rải tới hàng đó.
illegal-must-leave-seed = Không đi được: hàng bên kia đang trống, nên phải để lại hạt trong hàng đó.
illegal-no-reserve = Không đi được: chỉ Azigo mới có kho dự trữ để rải.
illegal-empty-reserve = Không đi được: kho dự trữ đang trống.
illegal-reserve-holds = Không đi được: phải rải ít nhất 1 hạt, và không quá { $seeds } hạt đang có trong kho dự trữ.

rules-blank = Hãy nêu tên luật: { $choices }.
rules-unknown = Không có luật nào tên là "{ $typed }"; hãy thử { $choices }.
rules-unknown-setting = { $game } không có thiết lập "{ $typed }"; hãy thử { $choices }.
rules-no-value = "{ $typed }" phải gồm một thiết lập và giá trị, ví dụ bowls=8.
rules-not-between = { $setting } phải là số từ { $least } đến { $most }, không phải "{ $typed }".
rules-not-even = { $setting } phải là số chẵn từ { $least } đến { $most }, không phải "{ $typed }".
rules-not-among = { $setting } phải là { $choices }, không phải "{ $typed }".
rules-twice = { $setting } được điền hai lần với giá trị khác nhau.

## The commands' descriptions, and their options'. Each is at most 100 characters.

option-rules = Một trò, tên đã lưu ở đây, hoặc luật như: kalah seeds=6
option-bowls = Số ô mỗi hàng
option-seeds = Số hạt mỗi ô lúc đầu
option-start = Bàn lúc đầu: tiêu chuẩn, ngẫu nhiên hoặc cân bằng đã chứng minh
option-handicap = Số hạt chấp vào kho bên kia; số âm thì vào kho của bạn
option-pace = Nhịp chơi, như blitz, 7+3 hoặc 3d; mặc định một tuần mỗi nước
option-zone = Thành phố, UTC+7, hoặc giờ hiện tại của bạn; mặc định là múi giờ của máy chủ
option-whose = Của ai; mặc định là của bạn
choice-pace = { $name ->
    [blitz] cờ chớp: { $pace }
    [live] trực tiếp: { $pace }
    [daily] hằng ngày: { $pace }
   *[relaxed] thong thả: { $pace }
}
choice-first = { $first ->
    [me] tôi
    [opponent] đối thủ
   *[random] ngẫu nhiên
}

command-mancala = Chơi mancala
command-on-member = Thách đấu mancala
command-mancala-play = Bắt đầu ở đây: ván của bạn, lời thách đấu, chơi với bạn bè hoặc máy
command-mancala-find = Tìm đối thủ ngang sức từ mọi máy chủ
    .rules = Trò có xếp hạng bất kỳ
    .pace = Nhịp chơi; mặc định một ngày mỗi nước
command-mancala-challenge = Thách đấu bạn bè, hoặc bất kỳ ai
    .start = { option-start }
    .handicap = { option-handicap }
    .opponent = Đấu với ai; để trống thì ai cũng nhận lời được
    .rules = { option-rules }
    .bowls = { option-bowls }
    .seeds = { option-seeds }
    .pace = { option-pace }
    .rated = Có tính vào bảng xếp hạng không; mặc định là có
    .first = Ai đi trước; nếu chỉ định thì ván không xếp hạng
    .games = Đấu một trận gồm bấy nhiêu ván, luân phiên đổi bên
command-mancala-computer = Chơi với máy, từ nhập môn đến hoàn hảo
    .start = { option-start }
    .handicap = { option-handicap }
    .level = Trình độ của máy; mặc định là dễ
    .rules = { option-rules }
    .bowls = { option-bowls }
    .seeds = { option-seeds }
    .pace = { option-pace }
    .first = Ai đi trước; mặc định là bạn
command-mancala-crowd = Cho cả kênh bỏ phiếu từng nước
    .rules = { option-rules }
    .level = Trình độ của máy; mặc định là dễ
    .teams = Hai đội đấu với nhau thay vì đấu với máy
    .vote = Thời gian mỗi lần bỏ phiếu, từ 15s đến 1d; mặc định hai phút
command-mancala-board = Đưa ván của bạn xuống cuối kênh này
command-mancala-puzzle = Tìm nước thắng: mỗi ngày một thế cờ mới
    .rules = Mancala, Azigo, Oware hoặc Togyzkumalak; mặc định là trò của máy chủ
command-mancala-train = Thử lại những chỗ bạn đã đi sai trong các ván của bạn
    .rules = { option-rules }
command-mancala-tournament = Xem ván tiếp theo của bạn trong giải và bảng điểm
command-mancala-leaderboard = Xem bảng xếp hạng của máy chủ này
command-mancala-profile = Xem hệ số, biểu đồ và thành tích
    .player = { option-whose }
command-mancala-history = Mở các ván đã xong để xem lại và phân tích
    .player = { option-whose }
command-mancala-study = Xem từng bước một ván hay thế cờ, cùng giá trị của mỗi nước
    .rules = { option-rules }
    .position = Thế cờ bắt đầu, ví dụ: 4,4,4,4,4,4/4,4,0,5,5,5 0/1 south
    .moves = Các nước, ghi kiểu nào cũng được, ví dụ: C F A, FfBe hoặc 1. 87 87
    .file = Biên bản cần mở: tệp .ogn của Oware, hoặc Togyzkumalak kiểu PlayOK
command-mancala-rules = Đọc luật của trò bất kỳ
    .rules = { option-rules }
    .bowls = { option-bowls }
    .seeds = { option-seeds }
command-mancala-learn = Học chơi trong hai phút
    .rules = { option-rules }
command-mancala-house-rules = Tự đặt luật và lưu cho máy chủ này
    .rules = { option-rules }
command-mancala-settings = Ngôn ngữ, lời nhắc, bàn cờ dạng chữ và dữ liệu của bạn
command-mancala-help = Xem bot làm được những gì

command-mancala-admin = Quản trị mancala trong máy chủ này
command-mancala-admin-tournament = Tổ chức giải đấu trong kênh này
    .minutes = Số phút của đấu trường; mặc định 45
    .start = { option-start }
    .name = Tên giải
    .rules = { option-rules }
    .pace = Nhịp chơi, như 7+3 hoặc 3d; mặc định là blitz
    .starts = Ví dụ: 2 giờ nữa, 20:00, thứ Sáu 8 giờ tối; mặc định 15 phút nữa, hoặc một ngày nếu nhịp chậm
    .rounds = Số vòng của hệ Thụy Sĩ; mặc định vừa đủ với số người chơi
    .games = Số ván mỗi cặp; mặc định 2, có đổi bên
    .weekly = Có lặp lại hằng tuần không
    .zone = { option-zone }
    .format = Mặc định là hệ Thụy Sĩ
    .pause = Thời gian nghỉ giữa các vòng; mặc định không nghỉ
    .role = Vai trò được đề cập khi công bố giải
command-mancala-admin-leaderboard = Đăng bảng xếp hạng tự cập nhật trong kênh này
command-mancala-admin-puzzle = Đăng câu đố trong kênh này mỗi ngày, hoặc ngừng đăng
    .hour = Giờ đăng trong ngày; mặc định 9
    .zone = { option-zone }
command-mancala-admin-abort = Dừng một ván, không tính kết quả
    .player = Chỉ liệt kê các ván của người này
command-mancala-admin-void = Hủy một kết quả, hoặc mọi kết quả của một người, và tính lại hệ số
    .player = Chỉ liệt kê kết quả của người này
command-mancala-admin-unrank = Gỡ một người khỏi bảng xếp hạng, vẫn giữ kết quả của họ
    .player = Gỡ ai; để trống thì chọn trong nhóm đầu bảng
command-mancala-admin-season = Mở mùa mới
command-mancala-admin-rules = Xem hoặc đặt luật mặc định cho lời thách đấu
    .start = { option-start }
    .rules = { option-rules }
    .bowls = { option-bowls }
    .seeds = { option-seeds }
command-mancala-admin-language = Chọn ngôn ngữ cho bàn cờ, các bảng và thông báo trong máy chủ này
command-mancala-admin-erase = Xóa mọi dữ liệu đã lưu của máy chủ này

## Bao and Ô ăn quan

game-bao = Bao
    .blurb = trò của người Swahili, chơi trên bốn hàng
game-kujifunza = Bao la Kujifunza
    .blurb = Bao cho người mới: mọi hạt đều trên bàn (không xếp hạng)
game-o-an-quan = Ô ăn quan
    .blurb = trò dân gian Việt Nam: rải chiều nào cũng được, và ăn quan
setting-young =
    .meaning = { $value ->
        [taken] được ăn quan dù ô quan có bao nhiêu hạt
       *[spared] không được ăn quan khi ô quan có dưới năm hạt
    }
rules-no-settings = { $game } không có cài đặt nào để đổi.
# On a button, after the bowl's name and an arrow. Keep them short.
way = { $way ->
    [left] trái
    [right] phải
    [left-end] đầu trái
   *[right-end] đầu phải
}
way-stop = dừng ở nhà
way-safari = rải tiếp từ nhà
way-menu = Chọn ô và chiều rải
# $steps is a chain of bowls, such as "A7 → B5 → a4 (−3)".
way-route = Từng đợt: { $steps }.
bao-task = { $task ->
    [add-capture] Thêm một hạt từ kho dự trữ và ăn.
    [add-choose] Thêm một hạt từ kho dự trữ và ăn. Chọn đầu hàng để bắt đầu rải số hạt ăn được.
    [add] Không có nước ăn: thêm một hạt từ kho dự trữ rồi rải ô đó.
    [capture] Có nước ăn nên bắt buộc phải ăn.
   *[sow] Không có nước ăn: rải một ô theo chiều tùy ý.
}
house-lost = { $name } đã mất nhà.
came-home = Nước đi dừng ở nhà.
blocked = Ô { $bowl } bị khóa trong một nước.
mandarin-taken = Trong đó có một quan, bằng 10 hạt.
mandarin-young = Quan còn non, chưa đủ năm hạt, nên không bị ăn.
refilled = { $name } bỏ ra 5 hạt để rải lại hàng trống.
finish-empty-front = { $name } đã hết hạt ở hàng trước.
finish-no-move = { $name } không còn nước đi.
finish-empty-ends = Cả hai ô quan đều trống.
finish-cannot-refill = Hàng của { $name } đã hết hạt, và hai kho không đủ hạt để rải lại.
description-houses = Nhà: { $bowls }.
description-ends = Ô quan trái { $left }, ô quan phải { $right }. M là quan.
illegal-needs-way = Không đi được: ở trò này nước đi cần có chiều, như `C>` hoặc `A7<`.
illegal-no-way = Không đi được: ở trò này nước đi không có chiều như vậy.
illegal-must-capture = Không đi được: có nước ăn nên bắt buộc phải ăn.
illegal-not-allowed = Không đi được: nước đó không hợp lệ.
record-which-way = Ô đó đi được cả hai chiều, nên hãy thêm `<` hoặc `>`.
position-bao-shape = Một thế cờ Bao gồm bốn hàng tám ô, hai kho dự trữ, hai nhà, ô bị khóa và bên đi. Phần cuối có dạng `22/22 H/H - south`.
position-other-board = Thế cờ đó thuộc bàn của trò khác. Hãy chọn `rules` của trò đó.
position-unreachable = Không ván nào theo luật này có kho dự trữ, nhà, ô bị khóa và số hạt như vậy.
refusal-no-handicap = Trò này không phân thắng thua bằng số hạt, nên không có `handicap`.
start-bao = Mỗi người có hàng trước (A) và hàng sau (B), mỗi hàng tám ô, đánh số từ bên trái người đó. Lúc đầu, các ô 5, 6 và 7 hàng trước có 6, 2 và 2 hạt, mỗi kho dự trữ có 22 hạt.
start-kujifunza = Mỗi người có hàng trước (A) và hàng sau (B), mỗi hàng tám ô, đánh số từ bên trái người đó. Lúc đầu mỗi ô có hai hạt.
start-o-an-quan = Hai hàng năm ô, mỗi ô năm hạt, cùng hai ô quan tạo thành một vòng. Lúc đầu mỗi ô quan có một quan, bằng mười hạt và không bao giờ được rải.
print-start-ways = Đặt vào mỗi ô đúng số hạt ghi trong ô.
print-start-ring = M là quan: hãy dùng một viên sỏi lớn. Để những gì ăn được bên cạnh bạn.
# Each of these is a step of the lesson. Its rule is also on the rules page.
ways-sow = Rải
    .rule = Bốc một ô có từ hai hạt, rải theo chiều tùy ý quanh hai hàng của bạn, mỗi ô một hạt.
    .task = Bạn chơi hai hàng dưới. **Hãy rải vòng qua góc, vào hàng sau.**
ways-relay = Rải nối
    .rule = Nếu hạt cuối rơi vào ô đã có hạt, bốc hết lên và rải tiếp, đến khi hạt cuối rơi vào ô trống.
    .task = **Hãy tìm nước rải nối.**
ways-capture = Ăn
    .rule = Nếu đợt đầu rải không quá 15 hạt, hạt cuối rơi vào ô hàng trước đã có hạt và ô đối diện cũng có hạt, bạn ăn ô đối diện. Ăn được thì phải ăn, và các đợt sau cũng có thể ăn. Mọi nước khác là **takasa**: không bao giờ ăn, và phải bắt đầu ở hàng trước nếu được.
    .task = **Hãy ăn năm hạt đó.**
ways-kimbi = Hai đầu hàng
    .rule = Rải số hạt ăn được dọc hàng trước của bạn từ một đầu: đầu trái nếu ăn tại ô 1 hoặc 2, đầu phải nếu tại ô 7 hoặc 8, còn lại thì từ đầu giữ nguyên chiều rải.
    .task = **Hãy ăn sao cho hạt vào từ đầu phải.**
ways-win = Thắng
    .rule = Bạn thua khi hàng trước trống hoặc hết nước đi. Nếu hàng trước chỉ còn một ô đầu hàng có hạt, ô đó phải rải vào trong.
    .task = **Hãy ăn sạch hàng trước bên kia trong một nước.**
ways-namua = Kho dự trữ
    .rule = Ở bản đầy đủ, khi kho dự trữ còn hạt, bạn mở đầu mỗi nước bằng cách thêm một hạt từ đó vào một ô hàng trước có hạt. Nếu được, phải chọn ô mà ô đối diện có hạt và ăn số hạt ấy; với ô 3 đến 6, chọn cả đầu hàng.
    .task = **Hãy ăn, rồi rải từ đầu phải.**
ways-takasa = Không ăn
    .rule = Nếu không ô nào có hạt đối diện, thêm hạt rồi rải ô đó. Khi không còn nhà, phải chọn ô có từ hai hạt nếu được.
    .task = **Hãy rải sang phải.**
ways-house = Nhà
    .rule = Ô vuông là **nhà** của bạn cho đến khi nó trống, hoặc có nước ăn sau khi hết dự trữ. Trước đó, nếu có từ sáu hạt, nhà làm takasa dừng lại, còn nước ăn có thể dừng ở đó hoặc rải tiếp. Chỉ được đi takasa từ nhà khi hàng trước không còn ô nào khác có hạt, và khi đó chỉ rải hai hạt.
    .task = **Hãy ăn mà vẫn giữ nhà.**
ways-takasia = Khóa ô
    .rule = Khi hết dự trữ, nước takasa chỉ dọa ăn một ô và không cho bên kia nước ăn nào sẽ **khóa** ô đó trong một nước: không được bốc, và đợt rải kết thúc ở đó phải dừng. Không khóa được nhà, hay ô duy nhất ở hàng trước có hạt, hoặc duy nhất có từ hai hạt.
    .task = **Hãy khóa a4.**
ways-ring = Rải
    .rule = Rải một ô của bạn quanh vòng theo chiều tùy ý. Nếu liền sau là ô dân có hạt, bốc ô đó rải tiếp. Nếu là ô quan không trống thì dừng.
    .task = Bạn chơi hàng dưới. **Hãy tìm nước rải nối.**
ways-beyond = Ăn
    .rule = Nếu ô liền sau trống, bạn ăn hết ô kế tiếp. Cứ một ô trống rồi một ô không trống thì lại ăn tiếp.
    .task = **Hãy ăn bốn hạt.**
ways-mandarin = Quan
    .rule = Ăn ô quan là ăn cả quan trong đó, bằng mười hạt.
    .task = **Hãy ăn một quan.**
ways-ends = Tàn cuộc
    .rule = Nếu hàng của bạn trống, bỏ ra năm hạt để đặt mỗi ô một hạt, thiếu thì vay. Ván kết thúc khi cả hai ô quan trống, hoặc hai kho gộp lại không đủ trả. Khi đó hàng của ai về người nấy, và kho nhiều hơn thắng.
    .task = **Hãy kết thúc ván và thắng.**
bao-notation = `A7<*` là nước takasa từ ô 7 hàng trước, sang bên trái chủ ô. Phần phân tích tính cách biệt theo số hạt đang giữ, và tính ván thắng là 64.
origin-bao = Bao là trò của vùng duyên hải Swahili và Zanzibar. Bản này khác truyền thống ở hai điểm: nước quá 500 đợt là không hợp lệ, và thế cờ lặp lại thì hòa. Người chơi gọi giai đoạn còn dự trữ là **namua**, giai đoạn sau là **mtaji**, ô ở đầu hàng là **kichwa**, và rải tiếp từ nhà là **safari** (+).
origin-kujifunza = Đây là cách người ta học Bao. Giới hạn 500 đợt và luật hòa khi lặp thế cờ là của riêng bản này. Người đi trước có cách chắc thắng, nên trò này không xếp hạng.
origin-o-an-quan = Ô ăn quan là trò chơi Việt Nam. Bản này chỉ chơi một ván, không bán ruộng, và dừng khi thế cờ lặp lại. Trong `C>`, mũi tên chỉ về phía E.
