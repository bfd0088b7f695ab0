# Your printer, saved by `cardgen calibrate --save`. A flag beats these.
cardgen: 1
paper: "letter"
sides: "short"
margin: "6"
back_offset: "1.5,-0.5"
