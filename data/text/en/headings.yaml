# What people call the columns of a sheet of cards, by the slot that each fills. Capitals and accents do not matter.
# A heading of several words takes the first role here that has one of them.
notes: notes, note, comments, comment, remarks, todo, to do, status, id, ref, version, artist, credit, source, url, link, playtest
flavour: flavour, flavor, flavour text, flavor text, quote, lore, fluff, motto
picture: picture, image, art, artwork, photo, illustration, icon, img, pic, portrait
list: taboo, taboos, forbidden, banned, list
cost: cost, price, mana, energy
value: value, points, point, vp, victory points, score, worth
copies: copies, qty, quantity, count, amount, number of cards, number of copies, card count, how many
colour: colour, color, hex, card colour, card color
group: group, card, card number, card no
back: back, answer, answers, translation, definition, meaning, solution, reverse, back text, correct answer, match
question: question, questions, riddle
kind: kind, type, category, class, suit, school, subject, topic, faction, team, element, side, group, colour, color
text: text, effect, effects, description, desc, rules, rule, ability, abilities, body, action, prompt, instructions, method, details
title: title, name, card, word, term, front, role, card name, keyword
