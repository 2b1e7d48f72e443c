version: 1
waves: [[{enemy: ogre}]]
