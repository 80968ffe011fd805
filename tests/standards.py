from game.coach.grading import STANDARDS


def standard_of(lost_a_hand):
    return next(word for most, word in STANDARDS.items() if round(lost_a_hand) < most)
