#include "bots/bridge/bidding/auction.h"

#include "bots/bridge/bidding/system/notation.h"

enum { POINTS_IN_PACK = 40 };

enum {
    /* Per cent of what chance alone would give partner of the points that nobody has shown. It is
     * less than all, since a bid may rest on shape. */
    PARTNERS_SHARE = 60,
    /* A partner who has forced will speak again, and is left to bid any extras: so many per cent
     * of the standard deviation are not counted on. */
    UNSHOWN_EXTRAS_SHARE = 70,
};

void bid_start(bid_auction *auction, cr_seat dealer, cr_vulnerability vulnerability)
{
    memset(auction, 0, sizeof *auction);
    cr_bridge_start(&auction->round, (cr_bridge_deal){0}, dealer, vulnerability);
    bid_player *first = &auction->players[0];
    bid_hands_fill(&first->hands);
    first->estimate = bid_hands_estimate(&first->hands);
    for (int seat = 0; seat < CR_SEATS; seat++) {
        if (seat > 0) auction->players[seat] = *first;
        auction->shown[seat] = bid_any_hand();
        auction->last_suit[seat % 2] = CR_SPADES;
        auction->asked_suit[seat % 2] = CR_NO_SUIT;
    }
}

static bool has_tag(const bid_rule *rule, const char *tag)
{
    return bid_is_same_text(rule->tag, cr_text_of(tag));
}

/* Controls are bid from the cheapest up, so a control bid denies those that it passes over. */
static void record_controls(const bid_auction *auction, const bid_rule *rule, bid_player *player)
{
    if (!has_tag(rule, "control") && !has_tag(rule, "splinter")) return;
    player->controls |= 1U << cr_bridge_strain(rule->call);
    if (!has_tag(rule, "control")) return;
    unsigned known = player->controls | bid_player_at(auction, BID_PARTNER)->controls |
                     1U << bid_trump_suit(auction) | 1U << CR_NO_SUIT;
    for (cr_bridge_call bid = auction->round.contract.bid + 1; bid < rule->call; bid++)
        player->skipped_controls |= 1U << cr_bridge_strain(bid) & ~known;
}

static void record_answer(const bid_rule *rule, bid_player *player)
{
    if (has_tag(rule, "aces")) {
        player->aces = (uint8_t)(rule->aces.least + rule->slam.keycards.least);
        player->has_shown_aces = true;
    }
    if (has_tag(rule, "kings"))
        player->kings = (uint8_t)(rule->kings.least + rule->slam.side_kings.least);
    if (has_tag(rule, "queen")) player->kings = rule->slam.kings != 0;
    player->has_shown_queen |= rule->slam.queen_or_length && player->has_shown_aces;
}

static bool has_opponent_five(const bid_auction *auction, cr_suit suit)
{
    return bid_player_at(auction, BID_LEFT)->estimate.promised[suit] >= 5 ||
           bid_player_at(auction, BID_RIGHT)->estimate.promised[suit] >= 5;
}

/* An artificial bid shows a suit with four cards, or with three if that raises partner's major.
 * Length that a call only implies in an opponent's long suit does not offer it as trumps. */
static void record_suits(bid_auction *auction, const bid_rule *rule, bid_player *player)
{
    cr_seat seat = auction->round.turn;
    cr_suit *last = &auction->last_suit[cr_side_of(seat)];
    const bid_player *partner = bid_player_at(auction, BID_PARTNER);
    bool is_bid = rule->call >= CR_FIRST_BID;
    for (cr_suit suit = CR_CLUBS; suit < CR_NO_SUIT; suit++) {
        bool is_raise = suit >= CR_HEARTS && partner->estimate.promised[suit] >= 5;
        int named = !rule->is_artificial || !is_bid ? 5 : is_raise ? 3 : 4;
        if (auction->shown[seat].suits[suit].least < named || player->suits >> suit & 1) continue;
        if (has_opponent_five(auction, suit) && !(partner->suits >> suit & 1)) continue;
        player->suits |= 1U << suit;
        *last = suit;
    }
    if (!is_bid || player->was_artificial) return;
    cr_suit strain = cr_bridge_strain(rule->call);
    player->has_bid_notrump |= strain == CR_NO_SUIT;
    if (strain == CR_NO_SUIT) return;
    player->suits |= 1U << strain;
    *last = strain;
}

/* A bid in the opponents' suit that promises no cards there, even if it was a rule's last resort.
 */
static bool is_cue_bid(const bid_auction *auction, const bid_rule *rule)
{
    if (rule->call < CR_FIRST_BID || rule->is_artificial) return false;
    cr_suit suit = cr_bridge_strain(rule->call);
    return (bid_their_suits(auction) & ~bid_our_suits(auction)) >> suit & 1 &&
           !rule->shortest[suit] && !has_tag(rule, "completed") && cr_bridge_level(rule->call) <= 5;
}

void bid_record(bid_auction *auction, const bid_rule *rule)
{
    cr_seat seat = auction->round.turn;
    bid_player *player = &auction->players[seat];
    if (has_tag(rule, "blackwood")) auction->asked_suit[cr_side_of(seat)] = bid_trump_suit(auction);
    record_controls(auction, rule, player);
    auction->shown[seat] = bid_hands_ranges(&player->hands);
    player->estimate = bid_hands_estimate(&player->hands);
    player->last_call = rule->call;
    bool is_cue = is_cue_bid(auction, rule);
    player->last_force = is_cue && !rule->force ? BID_FORCING : rule->force;
    player->was_artificial = rule->is_artificial || is_cue;
    player->has_acted |= rule->call != CR_CALL_PASS;
    record_answer(rule, player);
    record_suits(auction, rule, player);
    if (rule->call >= CR_FIRST_BID) auction->is_bid_artificial = player->was_artificial;
    auction->is_game_forced[cr_side_of(seat)] |= rule->force == BID_GAME_FORCING;
    auction->tags[auction->round.call_count % BID_REMEMBERED_TAGS] = rule->tag;
    cr_bridge_make_call(&auction->round, rule->call);
    if (auction->round.contract.bid == CR_CALL_PASS) auction->opening++;
}

unsigned bid_our_suits(const bid_auction *auction)
{
    return bid_player_at(auction, BID_SELF)->suits | bid_player_at(auction, BID_PARTNER)->suits;
}

unsigned bid_their_suits(const bid_auction *auction)
{
    return bid_player_at(auction, BID_LEFT)->suits | bid_player_at(auction, BID_RIGHT)->suits;
}

cr_suit bid_agreed_suit(const bid_auction *auction)
{
    const bid_player *self = bid_player_at(auction, BID_SELF);
    const bid_player *partner = bid_player_at(auction, BID_PARTNER);
    for (int suit = CR_SPADES; suit >= CR_CLUBS; suit--) {
        int trumps = self->estimate.promised[suit] + partner->estimate.promised[suit];
        if ((self->suits & partner->suits) >> suit & 1 && trumps >= BID_FIT) return (cr_suit)suit;
    }
    return CR_NO_SUIT;
}

cr_suit bid_agreed_major(const bid_auction *auction)
{
    cr_suit suit = bid_agreed_suit(auction);
    return suit >= CR_HEARTS ? suit : CR_NO_SUIT;
}

cr_suit bid_trump_suit(const bid_auction *auction)
{
    int side = (int)cr_side_of(auction->round.turn);
    if (auction->asked_suit[side] != CR_NO_SUIT) return auction->asked_suit[side];
    cr_suit agreed = bid_agreed_suit(auction);
    return agreed != CR_NO_SUIT ? agreed : auction->last_suit[side];
}

unsigned bid_unguarded_suits(const bid_auction *auction)
{
    const bid_player *partner = bid_player_at(auction, BID_PARTNER);
    return partner->skipped_controls & ~partner->controls;
}

bool bid_was_tagged(const bid_auction *auction, int back, const char *tag)
{
    int place = auction->round.call_count - back;
    assert(back <= BID_REMEMBERED_TAGS);
    return place >= 0 &&
           bid_is_same_text(auction->tags[place % BID_REMEMBERED_TAGS], cr_text_of(tag));
}

unsigned bid_suits_to_stop(const bid_auction *auction)
{
    if (bid_player_at(auction, BID_PARTNER)->has_bid_notrump) return 0;
    return bid_their_suits(auction) & ~bid_our_suits(auction);
}

bool bid_is_vulnerable(const bid_auction *auction)
{
    return auction->round.vulnerability >> cr_side_of(auction->round.turn) & 1;
}

bool bid_has_only_passed(const bid_auction *auction)
{
    return auction->round.call_count >= CR_SEATS &&
           auction->round.call_count % CR_SEATS < auction->opening &&
           !bid_player_at(auction, BID_SELF)->has_acted;
}

bool bid_is_forced(const bid_auction *auction)
{
    const cr_bridge_round *round = &auction->round;
    if (round->passes == 0 || round->contract.bid == cr_bridge_bid(7, CR_NO_SUIT)) return false;
    if (bid_player_at(auction, BID_PARTNER)->last_force != BID_NOT_FORCING) return true;
    return auction->is_game_forced[cr_side_of(round->turn)] && !round->contract.doubles &&
           !bid_is_game(round->contract.bid);
}

/* The pack has 40 points. Those that the four means leave over are shared out by how little each
 * seat has told, and so are those that this hand holds above its own mean. */
int bid_own_share(const bid_auction *auction, bid_count count, cr_suit strain, int total)
{
    const bid_estimate *own = &bid_player_at(auction, BID_SELF)->estimate;
    const bid_estimate *partner = &bid_player_at(auction, BID_PARTNER)->estimate;
    int missing = BID_UNIT * POINTS_IN_PACK;
    int variance = 1 - own->variance;
    for (int seat = 0; seat < CR_SEATS; seat++) {
        missing -= auction->players[seat].estimate.hcp;
        variance += auction->players[seat].estimate.variance;
    }
    int percent = PARTNERS_SHARE * partner->variance / variance;
    int partners = partner->hcp + missing * percent / 100;
    const bid_player *speaker = bid_player_at(auction, BID_PARTNER);
    if (speaker->last_force != BID_NOT_FORCING && !speaker->has_shown_aces)
        partners -= partner->deviation * UNSHOWN_EXTRAS_SHARE / 100;
    int usual = own->hcp;
    if (count == BID_STRENGTH) {
        partners += partner->credit[strain];
        usual += own->credit[strain];
    }
    return usual + (total - partners - usual) * 100 / (100 - percent);
}

int bid_cheapest_level(cr_bridge_call bid, cr_suit strain)
{
    return bid == CR_CALL_PASS ? 1 : cr_bridge_level(bid) + (strain <= cr_bridge_strain(bid));
}
