# Turns the rows of /hanoi/grade into CSV. Run it as: jq -rs -f spreadsheet.jq grades.jsonl

# A spreadsheet never takes a cell that begins with an apostrophe for a formula, a number or a date.
def text: if . == null then null else "'\(.)" end;

# The byte order mark tells a spreadsheet that the file is UTF-8.
"\ufeff" + (["student", "solved", "moves", "illegal moves", "first wasted move", "score", "remark"] | @csv),
(.[] | [(.id | text), .solved, .moves_played, .faults, .first_wasted, .score,
        ((.error // .fault // .stopped).detail | text)] | @csv)
