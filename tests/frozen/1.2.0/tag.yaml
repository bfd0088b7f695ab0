size: poker
front:
  stack:
    - {slot: title, at: [6, 6], width: 50, height: 12, style: title, size: 14pt}
    - {slot: Toll, badge: shield, at: [6, 30], width: 12, height: 12, fill: "#ff8800", when: {kind: Port}}
back: none
