title: Lotto
parts: {tickets: Tickets}
form: {heading: Your tickets, count: How many tickets}
dealt: "{count} tickets, no two alike."
