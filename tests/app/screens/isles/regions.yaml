version: 1
regions:
  near: {name: Near Isle, color: "#7be08a"}
  far: {name: Far Isle, color: "#6fd3ff"}
