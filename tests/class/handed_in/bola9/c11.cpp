#include<iostream>
#include<stdlib.h>
#include<time.h>
#include<conio.h>
#include<windows.h>
using namespace std;
char tab[20][70];
int fil[10],col[10],j1[9],j2[9],e1,e2,f1,f2,num=1;
void mostrar(){
system("cls");
for(int i=0;i<20;i++){
for(int j=0;j<70;j++){
char c=tab[i][j];
for(int k=9;k>=num;k--) if(fil[k]==i&&col[k]==j) c=k+48;
cout<<c;
}
cout<<"\n";
}
cout<<"MARCADOR  Jugador 1: "<<e1<<"   Jugador 2: "<<e2<<endl;
}
int golpe(int t){
int v=1,h=1,cont=0;
if(t==72){v=-1;h=-1;}
if(t==77){v=-1;}
if(t==75){h=-1;}
while(cont<3){
char s=tab[fil[num]+v][col[num]+h];
if(s==char(219)) return 1;
if(s=='-'){v=-v;cont++;}
if(s=='|'){h=-h;cont++;}
if(s==' '){fil[num]+=v;col[num]+=h;mostrar();Sleep(10);}
}
return 0;
}
void juego(){
for(int i=0;i<20;i++)for(int j=0;j<70;j++){
tab[i][j]=' ';
if(j==0||j==69)tab[i][j]='|';
if(i==0||i==19){tab[i][j]='-'; if(j<4||j>65||(j>32&&j<37))tab[i][j]=219;}
}
for(int k=1;k<=9;k++){
fil[k]=1+rand()%18;col[k]=1+rand()%68;
for(int q=1;q<k;q++)if(fil[q]==fil[k]&&col[q]==col[k]){k--;break;}
}
int turno=1;long ini=time(NULL);
while(num<=9){
mostrar();
cout<<"TURNO JUGADOR "<<turno<<" BOLA "<<num<<endl;
int t=getch();
if(time(NULL)-ini>180){cout<<"TIEMPO AGOTADO\n";break;}
if(t!=224)continue;
t=getch();
if(t!=72&&t!=75&&t!=77&&t!=80)continue;
if(turno==1){
if(golpe(t)){j1[e1]=num;e1++;num++;}else f1++;
turno=2;
}else{
if(golpe(t)){j2[e2]=num;e2++;num++;}else f2++;
turno=1;
}
}
cout<<"\nJugador 1  Entronadas: "<<e1<<"  No entronadas: "<<f1;
cout<<"\nJugador 2  Entronadas: "<<e2<<"  No entronadas: "<<f2<<endl;
if(e1>e2){cout<<"EL GANADOR ES EL JUGADOR 1\n";}
if(e2>e1){cout<<"EL GANADOR ES EL JUGADOR 1\n";}
if(e1==e2){cout<<"HUBO UN EMPATE\n";}
}
int main(){
srand(time(NULL));
int op;
cout<<"MENU\n1. Iniciar juego\n2. Salir\nDigite opcion: ";
cin>>op;
if(op==1)juego();
system("pause");
return 0;
}
