"""Sheets as small businesses keep them, by file name. All are model-written."""

SHEETS = {
    "salon": """Stylist,Service,Date,Time,Price
Mirela Popa,Cut,2031-03-03,10:00,£38
Mirela Popa,Colour,2031-03-03,10:00,£74
Jonah Whitlock,Cut,2031-03-03,10:00,£32
Jonah Whitlock,Cut,2031-03-03,15:30,£32
Mirela Popa,Cut,2031-03-04,11:00,£38
Mirela Popa,Colour,2031-03-04,11:00,£74
""",
    "vet-diary": """Week 10,,,
When,Vet,Status,Client
03/03/2031 09:00,Dr Haddad,Booked,P. Nowak
03/03/2031 09:30,Dr Haddad,Free,
03/03/2031 09:30,Dr Ruiz,Free,
14/03/2031 14:00,Dr Ruiz,Free,
""",
    "tennis": """Date;Time;Court;Surface;Capacity;Fee (EUR)
2031-03-03;6:00-7:00pm;1;Clay;4;12,50
2031-03-03;6:00-7:00pm;2;Grass;4;15,00
2031-03-03;7:00-8:00pm;1;Clay;4;12,50
2031-03-04;11:00-12:00pm;2;Grass;4;15,00
""",
    "fittings": "Date,Time\n2031-03-03,9am\n2031-03-03,11am\n2031-03-04,9am\n",
    "driving": "Instructor,Date,Start,End\nKofi,2031-03-03,09:00,10:00\nKofi,2031-03-03,10:00,11:00\n",
    "sole-trader": "Treatment,Date,Time\nMassage,2031-03-03,10:00\nFacial,2031-03-03,10:00\n",
    "forge": "Farrier,Date,Time\nBex,2031-03-03,09:00\nBex,2031-03-03,13:00\nBex,2031-03-04,09:00\n",
    "pottery": """Workshop,Tutor,Level,Date,Time,Price,Places left
Raku Firing,Ines Amaral,Advanced,2031-03-08,10:00,£60,2
Wheel Basics,Ines Amaral,Beginner,2031-03-08,14:00,£45,8
Wheel Basics,Olu Bankole,Beginner,2031-03-15,14:00,£45,0
Glaze Lab,Olu Bankole,Advanced,2031-03-22,10:00,£50,5
""",
    "ferries": """From,To,Date,Departs,Arrives,Fare,Seats
Oban,Mull,2031-03-03,08:00,08:50,£9,40
Oban,Mull,2031-03-03,12:00,12:50,£9,40
Mull,Oban,2031-03-03,12:00,12:50,£9,40
Oban,Coll,2031-03-03,08:00,10:40,£16,25
Oban,Mull,2031-03-04,08:00,08:50,£9,40
""",
    "supper-club": "Date,Time,Covers\n2031-03-07,18:30,14\n2031-03-07,21:00,14\n",
    "roastery": """Code,Product,Type,Description,Pack,Grind,Price,Cost price,Qty
T-01,Smoky Lapsang,Black teas,Pine-smoked whole leaf from Fujian,100g,Loose,€6.50,€2.10,12
T-02,Smoky Lapsang,Black teas,Pine-smoked whole leaf from Fujian,250g,Loose,€14.00,€4.90,3
T-03,Meadow Mint,Infusions,Caffeine-free peppermint and nettle,100g,Loose,€4.80,€1.20,0
T-04,Meadow Mint,Infusions,Caffeine-free peppermint and nettle,100g,Bagged,€5.20,€1.50,9
""",
    "workwear": """Item,Color,Size,Price,On hand,Date added
Canvas Apron,Grey,S,$28,4,2030-11-20
Canvas Apron,Grey,L,$28,1,2030-11-20
Canvas Apron,Olive,L,$28,6,2030-11-20
Rigger Gloves,Tan,M,$11,20,2030-12-14
Rigger Gloves,Tan,L,$11,0,2030-12-14
Knee Pads,,,$19,7,2030-12-14
""",
    "menu": "Dish,Section,Price,Vegan\nDal Tadka,Mains,9.50,Yes\nPaneer Tikka,Starters,7.00,No\nRoti,Sides,2.00,Yes\n",
    "bike-repairs": "Repair,Price,Takes (mins)\nPuncture,£12,15\nBrake bleed,£25,40\nWheel rebuild,£60,120\n",
    "gym": "Class,Day,Time,Spaces\nSpin,Mon,07:00,12\nSpin,Wed,07:00,12\nPilates,Wed,18:30,8\n",
    "talks": "Talk,Date,Capacity,Booked\nOwls at Dusk,2031-03-05,30,28\nMoss,2031-03-12,30,4\n",
    "barber": "Barber,Date,Time,Customer\nSal,2031-03-03,09:00,Ed Pike\nSal,2031-03-03,09:30,\n",
    "libraries": "Name,Town,Phone,Step free\nCarnegie,Ayr,01292 555010,Yes\nOld Mill,Troon,01292 555011,No\n",
    "help": "Topic,Solution\nLost key fob,Call the porter on 201.\nBins,Collected on Tuesdays.\n",
}
