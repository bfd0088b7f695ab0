from cardgen.building.single import print_parts


def raffle(call):
    return print_parts(call, call.deck(), ["tickets"], "raffle.pdf")
