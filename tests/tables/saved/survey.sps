SET LOCALE='UTF-8'.
DATA LIST LIST /id (F2) sex (F1) age (F3) mood (F1) town (A24) code (A3) seen (SDATE10).
BEGIN DATA
1 1 34 1 "ගාල්ල" "007" 2024/01/31
2 2 999 2 "" "NA" 2024/02/01
3 9 51 3 "Kandy" "X" 2024/02/02
4 2 . 8 "Kandy" "010" .
END DATA.
VARIABLE LABELS sex 'Sex of the respondent'.
VALUE LABELS sex 1 'පුරුෂ' 2 'ස්ත්‍රී' 9 'Refused' /age 999 'Not asked' /mood 1 'low' 3 'high'.
MISSING VALUES sex (9) age (999) mood (7 THRU 9) code ('X').
SAVE OUTFILE='survey.sav'.
