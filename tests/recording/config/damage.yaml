damage:
  physical: {name: Physical, color: "#ffe3a3"}
  fire: {name: Fire, color: "#ff8a4c", effects: [inflict: {status: burning}]}
  cold: {name: Cold, color: "#6fd3ff", effects: [inflict: {status: chilled}]}
