#include<iostream>
#include<string>
#include<windows.h>
#include<conio.h>
#include<stdlib.h>
#include<time.h>
using namespace std;

int bolas[10][2]; //columna 0 es x, columna 1 es y
int entro1[9],entro2[9];
int e1=0,e2=0,f1=0,f2=0;
string nom1,nom2;

void gotoxy(int x,int y){
    HANDLE hcon;
    hcon=GetStdHandle(STD_OUTPUT_HANDLE);
    COORD dwPos;
    dwPos.X=x;
    dwPos.Y=y;
    SetConsoleCursorPosition(hcon,dwPos);
}
void mesa(){
    string t(4,(char)219);
    for(int i=4;i<=75;i++){gotoxy(i,1);cout<<(char)205;gotoxy(i,22);cout<<(char)205;}
    for(int i=2;i<=21;i++){gotoxy(4,i);cout<<(char)186;gotoxy(75,i);cout<<(char)186;}
    gotoxy(5,2);cout<<t;  gotoxy(38,2);cout<<t;  gotoxy(71,2);cout<<t;
    gotoxy(5,21);cout<<t; gotoxy(38,21);cout<<t; gotoxy(71,21);cout<<t;
}
void numeros(int b){
    for(int i=9;i>=b;i--){gotoxy(bolas[i][0],bolas[i][1]);cout<<i;}
}
bool entrono(int x,int y){
    if(x<=8&&y==2)return true;
    if(x>=71&&y==2)return true;
    if(x<=8&&y==21)return true;
    if(x>=71&&y==21)return true;
    return false;
}
int main(){
    srand(time(NULL));
    cout<<"BIENVENIDOS AL BILLAR\n";
    cout<<"Nombre del primer jugador: ";cin>>nom1;
    cout<<"Nombre del segundo jugador: ";cin>>nom2;
    for(int i=1;i<=9;i++){
        otra:
        bolas[i][0]=6+rand()%68;
        bolas[i][1]=3+rand()%18;
        for(int j=1;j<i;j++)
            if(bolas[i][0]==bolas[j][0]&&bolas[i][1]==bolas[j][1])goto otra;
    }
    int b=1,jugada=1;
    do{
        system("cls");
        mesa();
        numeros(b);
        gotoxy(4,0);
        cout<<"Tira "<<(jugada%2==1?nom1:nom2)<<" (bola "<<b<<")";
        int h=0,v=0;
        do{
            if(kbhit()){
                switch(getch()){
                    case 75:h=-1;v=1;break;
                    case 77:h=1;v=-1;break;
                    case 72:h=-1;v=-1;break;
                    case 80:h=1;v=1;break;
                }
            }
            Sleep(10);
        }while(h==0);
        int x=bolas[b][0],y=bolas[b][1],rebotes=0;
        while(!entrono(x,y)){
            if((x==5&&h<0)||(x==74&&h>0)){h=-h;rebotes++;}
            if((y==2&&v<0)||(y==21&&v>0)){v=-v;rebotes++;}
            if(rebotes>=3)break;
            gotoxy(x,y);cout<<" ";
            if(y==2||y==21)mesa();
            x=x+h;y=y+v;
            bolas[b][0]=x;bolas[b][1]=y;
            numeros(b);
            Sleep(40);
        }
        if(entrono(x,y)){
            if(jugada%2==1){entro1[e1]=b;e1++;}
            else{entro2[e2]=b;e2++;}
            b++;
        }else{
            if(jugada%2==1)f1++;
            else f2++;
        }
        jugada++;
    }while(b<=9);
    system("cls");
    cout<<nom1<<" tiene "<<e1<<" entronadas y "<<f1<<" no entronadas\n";
    cout<<nom2<<" tiene "<<e2<<" entronadas y "<<f2<<" no entronadas\n";
    cout<<"GANA "<<(e1>e2?nom1:nom2)<<"!!!\n";
    getch();
    return 0;
}
