#include <bits/stdc++.h>
#include <conio.h>
#include <unistd.h>
using namespace std;
int a[10][2];
vector<int> local,visita;
int z=1,d,e,aux,aux2;
void tablero(){
string t[20];
t[0]="@@@xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx@@@@xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx@@@";
for(int i=1;i<19;i++) t[i]="x"+string(68,' ')+"x";
t[19]=t[0];
for(int i=9;i>=z;i--) t[a[i][1]][a[i][0]]=i+'0';
cout<<"\033[H\n";
for(int i=0;i<20;i++){cout<<"    ";for(int j=0;j<70;j++){if(t[i][j]=='@')cout<<"█";else cout<<t[i][j];}cout<<"\n";}
cout<<flush;
}
void pedir(){
d=0;
while(d==0){
aux=getch();
if(aux==224||aux==0){aux=getch();
if(aux==72){d=1;e=-1;}
else if(aux==77){d=1;e=1;}
else if(aux==80){d=-1;e=1;}
else if(aux==75){d=-1;e=-1;}}
}
}
int main(){
srand(time(NULL));
cout<<"Cargando";
for(int i=0;i<3;i++){cout<<"."<<flush;usleep(300000);}
for(int i=1;i<=9;i++){
do{aux=0;a[i][0]=rand()%62+4;a[i][1]=rand()%14+3;
for(int j=1;j<i;j++)if(a[i][0]==a[j][0]&&a[i][1]==a[j][1])aux=1;
}while(aux);
}
while(true){
//////////// LOCAL ////////////
system("clear");
tablero();
cout<<"    Local "<<local.size()<<" - Visita "<<visita.size()<<endl;
cout<<"    Tiro para LOCAL (flechas)"<<endl;
pedir();
aux2=0;
while(aux2<3){
int x=a[z][0]+d,y=a[z][1]+e;
if((y==0||y==19)&&(x<3||x>66||(x>32&&x<37))){local.push_back(z);z++;cout<<"\n\n    Buena!!"<<flush;usleep(600000);break;}
if(x==0||x==69){d*=-1;aux2++;continue;}
if(y==0||y==19){e*=-1;aux2++;continue;}
a[z][0]=x;a[z][1]=y;tablero();usleep(28000);
}
if(z==10)break;
//////////// VISITA ////////////
system("clear");
tablero();
cout<<"    Local "<<local.size()<<" - Visita "<<visita.size()<<endl;
cout<<"    Tiro para VISITA (flechas)"<<endl;
pedir();
aux2=0;
while(aux2<3){
int x=a[z][0]+d,y=a[z][1]+e;
if((y==0||y==19)&&(x<3||x>66||(x>32&&x<37))){visita.push_back(z);z++;cout<<"\n\n    Buena!!"<<flush;usleep(600000);break;}
if(x==0||x==69){d*=-1;aux2++;continue;}
if(y==0||y==19){e*=-1;aux2++;continue;}
a[z][0]=x;a[z][1]=y;tablero();usleep(28000);
}
if(z==10)break;
}
system("clear");
cout<<"MARCADOR FINAL"<<endl;
cout<<"LOCAL  metidas="<<local.size()<<" no metidas="<<9-local.size()<<endl;
cout<<"VISITA metidas="<<visita.size()<<" no metidas="<<9-visita.size()<<endl;
if(local.size()>visita.size())cout<<"CAMPEON: LOCAL"<<endl;
else cout<<"CAMPEON: VISITA"<<endl;
getch();
}
