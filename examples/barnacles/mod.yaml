name: Barnacles
version: "1.0"
author: The Slimeline project
blurb: One new slime, and one mistake, which the inspector's second tour finds.
