category: book_room
examples:
  - 予約したいです
  - そこを予約してください
  - 予約をお願いします
  - その宿にします
  - 明日から2名で1泊予約したい
  - 部屋を取ってください
  - じゃあそこで予約して
  - 予約できますか
  - そこに決めます
  - 金曜日から2泊、3人でお願いします
  - 2名です
need: [inn, day, nights, people]
confirm: "{{ inn.name }}を{{ day | date }}から{{ nights }}泊、{{ people }}名様で予約してよろしいですか？"
database:
  query: >
    INSERT INTO bookings (reference, inn, people, day, nights)
    VALUES (upper(substr(:write_key, 1, 8)), :inn_name, :people, :day, :nights)
    RETURNING reference
  done: ご予約を承りました。予約番号は{{ row.reference }}です。
