/* Deals that several test files use. */
#ifndef CARDRULES_TESTS_SAMPLES_H
#define CARDRULES_TESTS_SAMPLES_H

/* The first deal of the classic bridge problem, which North deals. */
#define CLASSIC_FRONT "CQDTC4D8S7HTDAH7D2S3D6C6S6D9S4SAD7H2CKH5D3CTS8C9H3C3"
#define CLASSIC_BACK "DQS9SQDJH8HAS2SKD4H4S5C7SJC8DKC5C2CAHQCJSTH6HKH9D5HJ"
#define CLASSIC_DEAL "N\n" CLASSIC_FRONT "\n" CLASSIC_BACK "\n"

/* North has the spades, East the hearts, South the diamonds and West the clubs. */
#define ONE_SUIT_EACH "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"

/* Every hand has every suit; North has the top three or four cards of each. */
#define ORDERLY_DEAL "N:AKQJ.AKQ.AKQ.AKQ T98.JT98.JT9.JT9 765.765.8765.876 432.432.432.5432"

/* Its analysis takes far longer than ten seconds. */
#define HARD_DEAL "S:Q853.AJ962.KT74. AJ962.KT74..Q853 KT74..Q853.AJ962 .Q853.AJ962.KT74"

#endif
